// Package asynchooks is require('async_hooks'), on the async context that the
// host's callback scope carries and on what that scope tells a watcher.
package asynchooks

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/libuv"
)

//go:embed *.js
var source embed.FS

// Module is require('async_hooks').
var Module = host.Module{Name: "async_hooks", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "watchPromises", 1, func(call goja.FunctionCall) goja.Value {
		rt.SetAsyncContext(rt.AsyncContext()) // which starts the host's own tracking
		rt.WatchPromises(promiseWatcher{rt, call.Argument(0).(*goja.Object)})
		return nil
	})
	rt.SetFunc(binding, "watchCallbacks", 1, func(call goja.FunctionCall) goja.Value {
		rt.WatchCallbacks(call.Argument(0).(*goja.Object))
		return nil
	})
	rt.SetFunc(binding, "uncaught", 1, func(call goja.FunctionCall) goja.Value {
		rt.Uncaught(call.Argument(0), false)
		return nil
	})
	rt.SetFunc(binding, "runningCallback", 0, func(goja.FunctionCall) goja.Value { return rt.RunningCallback() })
	// beforeImmediates(fn) calls fn first in the next check phase, if the loop gets there.
	rt.SetFunc(binding, "beforeImmediates", 1, func(call goja.FunctionCall) goja.Value {
		rt.Require("timers") // whose check handle must be the older, to run later
		var check *libuv.PhaseHandle
		fn := call.Argument(0)
		check = libuv.NewCheck(rt.Loop, func() {
			check.Close(nil)
			rt.Callback(host.Cause{}.Unwatched(), fn, nil)
		})
		check.Unref()
		check.Start()
		return nil
	})
}

// A promiseWatcher passes the engine's news to the methods of an object.
type promiseWatcher struct {
	rt    *host.Runtime
	hooks *goja.Object
}

func (w promiseWatcher) Init(promise, parent *goja.Object) {
	if parent == nil {
		w.rt.CallMethod(w.hooks, "init", promise)
	} else {
		w.rt.CallMethod(w.hooks, "init", promise, parent)
	}
}

func (w promiseWatcher) Before(promise *goja.Object)  { w.rt.CallMethod(w.hooks, "before", promise) }
func (w promiseWatcher) After(promise *goja.Object)   { w.rt.CallMethod(w.hooks, "after", promise) }
func (w promiseWatcher) Settled(promise *goja.Object) { w.rt.CallMethod(w.hooks, "settled", promise) }
