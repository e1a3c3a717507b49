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
	bindFlags(rt, binding)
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
	// exportLazily(object, require, { './file.js': ['name'] }) loads each file when one of its names is read.
	rt.SetFunc(binding, "exportLazily", 3, func(call goja.FunctionCall) goja.Value {
		object, require, files := call.Argument(0).(*goja.Object), call.Argument(1), call.Argument(2).(*goja.Object)
		for _, file := range files.Keys() {
			for _, name := range engine.Strings(files.Get(file).(*goja.Object)) {
				rt.SetLazy(object, name, true, func() goja.Value {
					return engine.Get(rt.Call(require, nil, engine.String(file)).(*goja.Object), name)
				})
			}
		}
		return nil
	})
	// inherit(Child, Parent) is `extends` for a constructor that scripts may call without `new`.
	rt.SetFunc(binding, "inherit", 2, func(call goja.FunctionCall) goja.Value {
		child, parent := call.Argument(0).(*goja.Object), call.Argument(1).(*goja.Object)
		engine.Check(child.SetPrototype(parent))
		engine.Check(child.Get("prototype").(*goja.Object).SetPrototype(parent.Get("prototype").(*goja.Object)))
		return nil
	})
	// deprecate(message, code) warns once per code.
	rt.SetFunc(binding, "deprecate", 2, func(call goja.FunctionCall) goja.Value {
		rt.Deprecate(call.Argument(0).String(), call.Argument(1).String())
		return nil
	})
	// noteCall(event, listener) exists only while tracing.
	if rt.Trace != nil {
		rt.SetFunc(binding, "noteCall", 2, func(call goja.FunctionCall) goja.Value {
			rt.NoteCall(call.Argument(0), call.Argument(1))
			return nil
		})
	}
	bindRequests(rt, binding)
	rt.SetFunc(binding, "getAsyncContext", 0, func(goja.FunctionCall) goja.Value { return rt.AsyncContext() })
	rt.SetFunc(binding, "setAsyncContext", 1, func(call goja.FunctionCall) goja.Value {
		// The first change makes every promise carry a context, which most programs need not pay for.
		if context := call.Argument(0); !context.SameAs(rt.AsyncContext()) {
			rt.SetAsyncContext(context)
		}
		return nil
	})
}
