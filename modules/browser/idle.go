package browser

// requestIdleCallback.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

const longestIdlePeriod = 50 * time.Millisecond

type idleCallbacks struct {
	requestList
	// deadline ends the period of the callback that is running, and is otherwise 0.
	deadline time.Duration
	alarm    *libuv.Timer
}

// idleIsDue reports whether a callback could run now. If one must wait, it sets the alarm.
func (l *loop) idleIsDue() bool {
	next := l.idle.first()
	if l.idle.alarm.Stop(); next != nil && next.notBefore > l.now() {
		l.setAlarm(l.idle.alarm, next.notBefore)
		return false
	}
	return next != nil
}

func (l *loop) bindIdle(binding *goja.Object) {
	rt := l.rt
	rt.SetFunc(binding, "requestIdleCallback", 1, func(call goja.FunctionCall) goja.Value {
		callback, timeout := call.Argument(0), time.Duration(0)
		l.checkCallback(callback, "requestIdleCallback")
		if options, ok := call.Argument(1).(*goja.Object); ok {
			timeout = delayOf(engine.Get(options, "timeout"))
		}
		r := l.idle.add(callback, rt.NewCause(trace.IdleCallback, "requestIdleCallback", callback))
		r.notBefore = l.idle.deadline // one that an idle callback requests is for the next period
		if timeout > 0 {
			r.timeout.run = func() { l.callIdle(r, l.now(), true) }
			l.post(&r.timeout, timeout)
		}
		return engine.Int(r.id)
	})
	rt.SetFunc(binding, "cancelIdleCallback", 1, func(call goja.FunctionCall) goja.Value {
		if cancelled := l.idle.remove(call.Argument(0).ToInteger()); cancelled != nil {
			l.withdraw(&cancelled.timeout)
			rt.Cancel(cancelled.cause)
		}
		return nil
	})
}

// runIdleCallback gives one callback the time until the next timer or frame.
func (l *loop) runIdleCallback() {
	started := l.now()
	deadline := started + longestIdlePeriod
	if due, ok := l.rt.Loop.NextTimer(); ok {
		deadline = min(deadline, due)
	}
	if deadline > started {
		l.enter(trace.PhaseIdlePeriod)
		l.callIdle(l.idle.first(), deadline, false)
		l.endTask(started)
	}
}

func (l *loop) callIdle(r *request, deadline time.Duration, didTimeout bool) {
	rt := l.rt
	l.idle.remove(r.id)
	l.withdraw(&r.timeout)
	l.idle.deadline = deadline
	l.call(r.cause, func() {
		argument := rt.VM.NewObject()
		engine.Set(argument, "didTimeout", engine.Bool(didTimeout))
		rt.SetFunc(argument, "timeRemaining", 0, func(goja.FunctionCall) goja.Value { return milliseconds(max(deadline-l.now(), 0)) })
		rt.Call(r.callback, nil, argument)
	})
	l.idle.deadline = 0
}
