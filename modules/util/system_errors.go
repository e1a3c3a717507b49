package util

// The names and descriptions of system errors.

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

func bindSystemErrors(rt *host.Runtime, binding *goja.Object) {
	define := func(name string, describe func(libuv.Errno) string) {
		rt.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value {
			number := call.Argument(0)
			if !goja.IsNumber(number) {
				panic(rt.Errors.InvalidArgType("err", number, "number"))
			}
			errno := libuv.Errno(number.ToInteger())
			if errno >= 0 || float64(errno) != number.ToFloat() {
				panic(rt.Errors.OutOfRange("err", "a negative integer", number))
			}
			if !errno.IsKnown() {
				return engine.String("Unknown system error " + number.String())
			}
			return engine.String(describe(errno))
		})
	}
	define("getSystemErrorName", libuv.Errno.Name)
	define("getSystemErrorMessage", libuv.Errno.Error)
	rt.SetFunc(binding, "getSystemErrorMap", 0, func(goja.FunctionCall) goja.Value {
		known := rt.Construct(rt.VM.Get("Map"))
		for errno := libuv.Errno(-1); errno >= libuv.EOF; errno-- {
			if errno.IsKnown() {
				rt.CallMethod(known, "set", engine.Int(errno), rt.StringArray([]string{errno.Name(), errno.Error()}))
			}
		}
		return known
	})
}
