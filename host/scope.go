package host

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host/trace"
)

// A Cause ties a later callback to the moment that scheduled it. It carries the
// async context across, and tells the trace what to call the callback.
type Cause struct {
	context goja.Value
}

// NewCause records that a callback is being scheduled now. name is what a user
// would call the operation, such as "fs.open" or "socket read". fn is the
// script's function, if there is one. A Cause may serve many callbacks.
func (rt *Runtime) NewCause(kind trace.Kind, name string, fn goja.Value) Cause {
	return Cause{context: rt.scope.context}
}

// NewTimerCause is NewCause for a callback that is due after delay.
func (rt *Runtime) NewTimerCause(name string, fn goja.Value, delay time.Duration) Cause {
	return Cause{context: rt.scope.context}
}

// Rearm tells the trace that a timer's callback is due once more.
func (rt *Runtime) Rearm(cause Cause) {}

// Cancel tells the trace that a scheduled callback will not run.
func (rt *Runtime) Cancel(cause Cause) {}

type scope struct {
	depth int
	// context is AsyncLocalStorage's current frame, or nil.
	context goja.Value
	// outerContext is what a running promise reaction replaced.
	outerContext goja.Value
	tracking     bool
}

// Scope is the one way from the loop into JavaScript. It runs body, reports
// what that throws as an uncaught exception, and otherwise drains the tick and
// microtask queues. Inside another callback it only runs body.
func (rt *Runtime) Scope(cause Cause, body func()) {
	if rt.scope.depth > 0 {
		outer := rt.scope.context
		defer func() { rt.scope.context = outer }()
		rt.scope.context = cause.context
		body()
	} else if rt.Invoke(cause, body) {
		rt.Drain()
	}
}

// Callback is Scope around one call of fn.
func (rt *Runtime) Callback(cause Cause, fn, this goja.Value, args ...goja.Value) {
	rt.Scope(cause, func() { rt.Call(fn, this, args...) })
}

// Invoke is the first half of Scope, for timers and immediates, which have work
// of their own before they Drain. It reports whether body returned normally.
func (rt *Runtime) Invoke(cause Cause, body func()) bool {
	s := &rt.scope
	outer := s.context
	s.context = cause.context
	s.depth++
	thrown := rt.Try(body)
	if thrown != nil {
		rt.uncaught(thrown.Value(), rt.ThrowStack(thrown), false)
	}
	s.depth--
	s.context = outer
	return thrown == nil
}

// Drain is the second half of Scope: all ticks, then all microtasks, until both
// are empty; then rejections. It stops early, returning false, when a tick throws.
func (rt *Runtime) Drain() bool {
	for {
		if !rt.runTicks() {
			return false
		}
		rt.runMicrotasks()
		if rt.ticks.empty() && !rt.reportRejections() {
			return true
		}
	}
}
