package host

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// AsyncContext returns the value that SetAsyncContext gave the running
// callback, or whatever scheduled it.
func (rt *Runtime) AsyncContext() goja.Value { return engine.OrUndefined(rt.scope.context) }

// SetAsyncContext sets the value that callbacks scheduled from now on inherit.
func (rt *Runtime) SetAsyncContext(context goja.Value) {
	rt.trackPromises()
	rt.scope.context = context
}

// trackPromises makes promise reactions carry a Cause, which costs a little.
func (rt *Runtime) trackPromises() {
	if !rt.scope.tracking {
		rt.scope.tracking = true
		rt.VM.SetAsyncContextTracker(promiseTracker{rt})
	}
}

type promiseTracker struct{ rt *Runtime }

// Grab runs when a reaction is attached, by then() or await.
func (t promiseTracker) Grab() any { return t.rt.scope.context }

// Resumed runs just before the reaction does.
func (t promiseTracker) Resumed(grabbed any) {
	s := &t.rt.scope
	s.outerContext = s.context
	s.context, _ = grabbed.(goja.Value)
}

// Exited runs just after it.
func (t promiseTracker) Exited() { t.rt.scope.context = t.rt.scope.outerContext }
