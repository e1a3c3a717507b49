// Package runtime gives built-in JavaScript the host's services. Unlike
// `process` and the globals, scripts cannot replace these.
package runtime

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// Module is require('internal/runtime').
var Module = host.Module{Name: "internal/runtime", Private: true, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "nextTick", 1, func(call goja.FunctionCall) goja.Value {
		rt.Errors.CheckFunction(call.Argument(0), "callback")
		rt.NextTick(call.Arguments[0], slices.Clone(call.Arguments[1:])...)
		return nil
	})
	rt.SetFunc(binding, "queueMicrotask", 1, func(call goja.FunctionCall) goja.Value {
		rt.Errors.CheckFunction(call.Argument(0), "callback")
		rt.QueueMicrotask(call.Arguments[0])
		return nil
	})
	// defineLazy(object, name, build, enumerable = true) calls build on first read.
	rt.SetFunc(binding, "defineLazy", 3, func(call goja.FunctionCall) goja.Value {
		build, hidden := call.Argument(2), call.Argument(3).StrictEquals(engine.Bool(false))
		rt.SetLazy(call.Argument(0).(*goja.Object), call.Argument(1).String(), !hidden,
			func() goja.Value { return rt.Call(build, nil) })
		return nil
	})
	// deprecate(message, code) warns once per code.
	warned := map[string]bool{}
	rt.SetFunc(binding, "deprecate", 2, func(call goja.FunctionCall) goja.Value {
		if code := call.Argument(1).String(); !warned[code] {
			warned[code] = true
			rt.Warn(call.Argument(0).String(), "DeprecationWarning", code)
		}
		return nil
	})
	// noteCall(event, listener) exists only while tracing.
	if rt.Trace != nil {
		rt.SetFunc(binding, "noteCall", 2, func(call goja.FunctionCall) goja.Value {
			rt.NoteCall(call.Argument(0), call.Argument(1))
			return nil
		})
	}
	rt.SetFunc(binding, "getAsyncContext", 0, func(goja.FunctionCall) goja.Value { return rt.AsyncContext() })
	rt.SetFunc(binding, "setAsyncContext", 1, func(call goja.FunctionCall) goja.Value {
		rt.SetAsyncContext(call.Argument(0))
		return nil
	})
}
