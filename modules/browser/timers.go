package browser

// setTimeout and setInterval, as the HTML standard has them.

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// A timer that is nested deeper than clampDepth waits at least clampDelay.
const (
	clampDepth = 5
	clampDelay = 4 * time.Millisecond
)

type timers struct {
	byID   map[int64]*timer
	lastID int64
	// depth is that of the timer that is running, through its microtasks; or 0.
	depth int
}

type timer struct {
	task
	cause host.Cause
	depth int
}

func (ts *timers) clamp(delay time.Duration) time.Duration {
	if ts.depth > clampDepth {
		return max(delay, clampDelay)
	}
	return delay
}

func (l *loop) bindTimers(binding *goja.Object) {
	l.timers.byID = map[int64]*timer{}
	for _, name := range [...]string{"setTimeout", "setInterval"} {
		l.rt.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value { return engine.Int(l.setTimer(name, call)) })
	}
	for _, name := range [...]string{"clearTimeout", "clearInterval"} {
		l.rt.SetFunc(binding, name, 0, func(call goja.FunctionCall) goja.Value {
			id := call.Argument(0).ToInteger()
			if t := l.timers.byID[id]; t != nil {
				delete(l.timers.byID, id)
				l.withdraw(&t.task)
				l.rt.Cancel(t.cause)
			}
			return nil
		})
	}
}

func (l *loop) setTimer(name string, call goja.FunctionCall) (id int64) {
	rt, ts := l.rt, &l.timers
	callback, args := call.Argument(0), slices.Clone(call.Arguments[min(2, len(call.Arguments)):])
	delay := delayOf(call.Argument(1))
	if !engine.IsCallable(callback) {
		callback, args = rt.VM.Get("eval"), []goja.Value{engine.String(callback.String())}
	}
	ts.lastID++
	id = ts.lastID
	t := &timer{cause: rt.NewTimerCause(name, callback, ts.clamp(delay)), depth: ts.depth + 1}
	t.run = func() {
		started := l.now()
		ts.depth = t.depth
		l.call(t.cause, func() { rt.Call(callback, rt.VM.GlobalObject(), args...) })
		if name == "setInterval" && ts.byID[id] != nil {
			t.depth++
			rt.Rearm(t.cause)
			// As in Chromium, the period counts from the start of a run.
			l.post(&t.task, max(ts.clamp(delay)-(l.now()-started), 0))
		} else {
			delete(ts.byID, id)
		}
		ts.depth = 0
	}
	ts.byID[id] = t
	l.post(&t.task, ts.clamp(delay))
	return id
}
