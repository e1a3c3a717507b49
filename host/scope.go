package host

// The callback scope.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host/trace"
)

// A Cause ties a later callback to the moment that scheduled it. It carries the
// async context across, and tells the trace what to call the callback.
type Cause struct {
	context goja.Value
	task    *trace.Task // nil unless tracing
	// life is what async_hooks knows of the callback's resource, once it watches.
	life *goja.Object
}

// NewCause records that a callback is being scheduled now. name is what a user
// would call the operation, such as "fs.open" or "socket read". fn is the
// script's function, if there is one. A Cause may serve many callbacks.
func (rt *Runtime) NewCause(kind trace.Kind, name string, fn goja.Value) Cause {
	cause := rt.newCause(kind, name, fn)
	switch {
	case kind == trace.Script:
		cause.life = mainLife
	case kind == trace.Lifecycle:
		cause.life = noLife
	case rt.scope.watcher != nil:
		cause = rt.Announce(cause, name, nil)
	}
	return cause
}

func (rt *Runtime) newCause(kind trace.Kind, name string, fn goja.Value) Cause {
	if rt.Trace == nil {
		return Cause{context: rt.scope.context}
	}
	return Cause{context: rt.scope.context, task: rt.scheduleTask(trace.Task{Kind: kind, Name: name}, fn)}
}

// NewTimerCause is NewCause for a callback that is due after delay.
func (rt *Runtime) NewTimerCause(name string, fn goja.Value, delay time.Duration) Cause {
	if rt.Trace == nil {
		return Cause{context: rt.scope.context}
	}
	return Cause{context: rt.scope.context, task: rt.scheduleTask(trace.Task{Kind: trace.Timer, Name: name, Delay: trace.Micros(delay.Microseconds())}, fn)}
}

// Context returns the async context in which the callback will run.
func (c Cause) Context() goja.Value { return c.context }

// In returns the cause with another async context, which may be nil.
func (c Cause) In(context goja.Value) Cause { return Cause{context, c.task, c.life} }

type scope struct {
	depth int
	// context is AsyncLocalStorage's current frame, or nil.
	context goja.Value
	// tracking says that promises carry the context, which costs a little.
	tracking bool
	// jobContexts holds, for each queued microtask, the context that queued it.
	jobContexts fifo[goja.Value]
	// watcher is nil until async_hooks asks; life is that of the running callback.
	watcher, life *goja.Object
}

// Scope is the one way from the loop into JavaScript. It runs body, reports
// what that throws as an uncaught exception, and otherwise drains the tick and
// microtask queues. Inside another callback it only runs body. It reports
// whether neither body nor a tick threw.
func (rt *Runtime) Scope(cause Cause, body func()) bool {
	if rt.scope.depth == 0 {
		return rt.Invoke(cause, body) && (rt.checkQueue.isRunning || rt.Drain())
	}
	defer rt.switchContext(rt.switchContext(cause.context))
	if rt.scope.watcher == nil {
		body()
		return true
	}
	outerLife := rt.enterLife(cause.life)
	thrown := rt.Try(body)
	if rt.leaveLife(outerLife); thrown != nil {
		panic(thrown)
	}
	return true
}

// Callback is Scope around one call of fn.
func (rt *Runtime) Callback(cause Cause, fn, this goja.Value, args ...goja.Value) {
	rt.Scope(cause, func() { rt.Call(fn, this, args...) })
}

// Invoke is the first half of Scope, for timers and immediates, which have work
// of their own before they Drain. It reports whether body returned normally.
func (rt *Runtime) Invoke(cause Cause, body func()) bool {
	outer := rt.switchContext(cause.context)
	rt.scope.depth++
	if cause.task != nil {
		rt.Trace.Enter(cause.task)
	}
	outerLife := rt.enterLife(cause.life)
	thrown := rt.Try(body)
	if thrown != nil {
		rt.uncaught(thrown.Value(), rt.ThrowStack(thrown), false)
	}
	rt.leaveLife(outerLife)
	if cause.task != nil {
		rt.Trace.Leave(thrown != nil)
	}
	rt.scope.depth--
	rt.switchContext(outer)
	return thrown == nil
}

// Drain is the second half of Scope: all ticks, then all microtasks, until both
// are empty; then rejections. It stops early, returning false, when a tick or a
// listener for rejections throws.
func (rt *Runtime) Drain() bool {
	for {
		if !rt.runTicks() {
			return false
		}
		rt.runMicrotasks()
		switch {
		case rt.ticks.len() > 0:
		case !rt.rejections.waiting():
			return true
		case !rt.reportRejections():
			return false
		}
	}
}
