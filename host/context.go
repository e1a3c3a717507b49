package host

// Carries the async context across microtasks.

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
	rt.switchContext(context)
}

// switchContext returns the context that it replaces.
func (rt *Runtime) switchContext(context goja.Value) (outer goja.Value) {
	if rt.scope.tracking {
		rt.stampJobs()
	}
	outer, rt.scope.context = rt.scope.context, context
	return outer
}

// stampJobs notes the current context for the microtasks queued since the last
// switch. goja has a hook for reactions, but none for the job that calls a
// thenable's then.
func (rt *Runtime) stampJobs() {
	for s := &rt.scope; s.jobContexts.len() < rt.QueuedJobs(); {
		s.jobContexts.push(s.context)
	}
}

func (rt *Runtime) enterJobContext() {
	rt.stampJobs()
	rt.scope.context = rt.scope.jobContexts.pop()
}

func (rt *Runtime) trackPromises() {
	if !rt.scope.tracking {
		rt.scope.tracking = true
		rt.VM.SetAsyncContextTracker(promiseTracker{rt})
	}
}

// A promiseTracker gives a reaction the context of its then() or await, not
// that of whatever settled the promise.
type promiseTracker struct{ rt *Runtime }

// Grab runs when a reaction is attached.
func (t promiseTracker) Grab() any {
	if t.rt.Trace != nil {
		return Cause{context: t.rt.scope.context, task: t.rt.scheduleReaction()}
	}
	return t.rt.scope.context
}

// Resumed runs just before the reaction does.
func (t promiseTracker) Resumed(grabbed any) {
	if cause, traced := grabbed.(Cause); traced {
		t.rt.scope.context = cause.context
		t.rt.enterReaction(cause.task)
	} else {
		t.rt.scope.context, _ = grabbed.(goja.Value)
	}
}

// Exited has nothing to undo: the next job sets its own context.
func (promiseTracker) Exited() {}
