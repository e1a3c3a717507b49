package builtins

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// fixBoxedStrings spells out an index as text. Asked by number, goja finds none past a boxed string's characters.
func (b *Builtins) fixBoxedStrings() {
	keyAfterObject := func(call goja.FunctionCall, original raw.Native) goja.Value {
		return original(withSpelledIndex(call, 1, call.Argument(0), call.Argument(3)))
	}
	b.Wrap(b.Intrinsic("Object"), "getOwnPropertyDescriptor", keyAfterObject)
	b.MendGlobal("Reflect", func(reflect *goja.Object) {
		b.Wrap(reflect, "getOwnPropertyDescriptor", keyAfterObject)
		b.Wrap(reflect, "set", keyAfterObject)
	})
	b.Wrap(b.ObjectPrototype, "propertyIsEnumerable", func(call goja.FunctionCall, original raw.Native) goja.Value {
		return original(withSpelledIndex(call, 0, call.This))
	})
}

func withSpelledIndex(call goja.FunctionCall, at int, objects ...goja.Value) goja.FunctionCall {
	if key := call.Argument(at); goja.IsNumber(key) && slices.ContainsFunc(objects, reachesBoxedString) {
		call.Arguments = slices.Clone(call.Arguments)
		call.Arguments[at] = raw.ASCII(key.String())
	}
	return call
}

// reachesBoxedString looks along prototypes and the targets of proxies, without running a trap.
func reachesBoxedString(v goja.Value) bool {
	link, _ := v.(*goja.Object)
	for steps := 0; link != nil && steps < raw.MaxNesting; steps++ { // a proxy can close a circle
		switch raw.TypeOf(link) {
		case raw.TypeStringBox:
			return true
		case raw.TypeProxy:
			link = raw.As[raw.Proxy](link).Target
		default:
			link = link.Prototype()
		}
	}
	return false
}
