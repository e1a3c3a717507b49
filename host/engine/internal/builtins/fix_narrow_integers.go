// Numbers from 2^63 up, as integers of 8 and 16 bits.

package builtins

import (
	"runtime"
	"slices"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

var mendStores sync.Once

// fixNarrowIntegers is for arm64, where goja makes every bit of such a number a one.
func (b *Builtins) fixNarrowIntegers() {
	if runtime.GOARCH != "arm64" {
		return
	}
	mendStores.Do(func() {
		vm := goja.New()
		for _, class := range [...]string{"Int8Array", "Uint8Array", "Int16Array", "Uint16Array"} {
			if sample, err := vm.New(vm.Get(class)); err == nil {
				_ = raw.MendNarrowStores(sample) // where the system forbids it, only these rare values are wrong
			}
		}
	})
	b.Wrap(b.Intrinsic("String"), "fromCharCode", func(call goja.FunctionCall, original raw.Native) goja.Value {
		return original(narrowed(call, 0, len(call.Arguments)))
	})
	b.MendGlobal("DataView", func(*goja.Object) {
		for _, name := range [...]unistring.String{"setInt8", "setUint8", "setInt16", "setUint16"} {
			b.Wrap(b.PrototypeOf("DataView"), name, func(call goja.FunctionCall, original raw.Native) goja.Value {
				return original(narrowed(call, 1, 2))
			})
		}
	})
}

// narrowed reduces the huge numbers among a range of the arguments.
func narrowed(call goja.FunctionCall, from, to int) goja.FunctionCall {
	for at := from; at < min(to, len(call.Arguments)); at++ {
		if value := call.Arguments[at]; goja.IsNumber(value) && value.ToFloat() >= 1<<63 {
			call.Arguments = slices.Clone(call.Arguments)
			call.Arguments[at] = raw.FloatToValue(float64(raw.Low16(value)))
		}
	}
	return call
}
