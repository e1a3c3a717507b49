package builtins

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// fixReflectSet mends a symbol that is set for a receiver which is one of the
// target's prototypes. goja would put it on the prototype beyond, often Object.prototype.
func (b *Builtins) fixReflectSet(reflect *goja.Object) {
	b.Wrap(reflect, "set", func(call goja.FunctionCall, original raw.Native) goja.Value {
		key, isSymbol := call.Argument(1).(*goja.Symbol)
		receiver, _ := call.Argument(3).(*goja.Object)
		holder, _ := call.Argument(0).(*goja.Object)
		for isSymbol && receiver != nil && holder != nil && !isProxy(holder) && raw.Own(holder, key) == nil {
			if holder = holder.Prototype(); holder == receiver {
				call.Arguments = slices.Concat([]goja.Value{receiver}, call.Arguments[1:])
			}
		}
		return original(call)
	})
}
