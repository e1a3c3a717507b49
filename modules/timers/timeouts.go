package timers

// Starts, clears and fires timeouts.

import (
	"fmt"
	"math"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

// A timeout is what setTimeout and setInterval return.
type timeout struct {
	object   *goja.Object
	cause    host.Cause
	callback goja.Value // nil once cleared
	args     []goja.Value
	delay    float64 // in milliseconds; negated once cleared
	start    time.Duration

	list           *list
	previous, next *timeout

	id             int32 // 0 until a script converts the object to a number
	repeats, unref bool
	finished       bool // fired for the last time, or cleared
}

const never time.Duration = math.MaxInt64

// timeouts runs all of a Runtime's timeouts from one loop timer.
type timeouts struct {
	rt    *host.Runtime
	class *engine.Class[timeout]
	lists lists
	timer *libuv.Timer
	// wakeAt is when timer fires.
	wakeAt time.Duration
	refs   int

	byID   map[string]*timeout
	lastID int32
}

func newTimeouts(rt *host.Runtime) *timeouts {
	ts := &timeouts{rt: rt, wakeAt: never, lists: lists{byDuration: map[time.Duration]*list{}}, byID: map[string]*timeout{}}
	ts.timer = libuv.NewTimer(rt.Loop, ts.runDue)
	ts.timer.Unref()
	ts.defineClass()
	rt.TrackAll(ts.resources)
	rt.ProvideTimeouts(ts.newBuiltin)
	return ts
}

func (ts *timeouts) set(name string, callback goja.Value, args []goja.Value, delay float64, repeats bool) *goja.Object {
	object, t := ts.class.New()
	*t = timeout{object: object, callback: callback, args: args, delay: delay, repeats: repeats}
	t.cause = ts.rt.NewTimerCause(name, callback, wholeMilliseconds(delay))
	ts.addRefs(1)
	ts.enqueue(t, ts.rt.Loop.UpdateTime())
	t.cause = ts.rt.Announce(t.cause, "Timeout", object)
	return object
}

// enqueue puts t at the back of the list for its duration.
func (ts *timeouts) enqueue(t *timeout, start time.Duration) {
	duration := wholeMilliseconds(t.delay)
	l := ts.lists.byDuration[duration]
	if l == nil {
		l = ts.lists.create(duration, start+duration)
		if l.expiry < ts.wakeAt {
			ts.wakeAt = l.expiry
			ts.timer.Start(duration)
		}
	}
	t.unlink()
	t.start = start
	l.append(t)
}

// refresh starts t's wait again. It revives a fired timeout, never a cleared one.
func (ts *timeouts) refresh(t *timeout) {
	if t.delay < 0 {
		return
	}
	if t.finished {
		t.cause = ts.rt.Announce(t.cause.In(ts.rt.AsyncContext()), "Timeout", t.object)
		if !t.unref {
			ts.addRefs(1)
		}
	}
	t.finished = false
	ts.rt.Rearm(t.cause)
	ts.enqueue(t, ts.rt.Loop.UpdateTime())
}

func (ts *timeouts) clear(t *timeout) {
	t.callback = nil
	if t.finished {
		return
	}
	l := t.list
	t.unlink()
	if !t.unref { // an unref'd timeout's list stays: sockets would remake it at once
		ts.lists.dropIfEmpty(l)
	}
	t.delay = -math.Abs(t.delay)
	ts.finish(t)
	ts.rt.Cancel(t.cause)
}

func (ts *timeouts) finish(t *timeout) {
	t.finished = true
	ts.rt.Retire(t.cause)
	if !t.unref {
		ts.addRefs(-1)
	}
	if t.id != 0 {
		delete(ts.byID, fmt.Sprint(t.id))
	}
}

func (ts *timeouts) addRefs(n int) {
	ts.refs += n
	ts.timer.SetRef(ts.refs > 0)
}

// runDue is the timers phase. It reads the clock once, so timeouts made
// meanwhile wait for the next iteration.
func (ts *timeouts) runDue() {
	now := ts.rt.Loop.UpdateTime()
	ts.wakeAt = never
	// After a throw, the next timeout runs before any queued tick.
	for finished := false; !finished; {
		finished = ts.runLists(now)
	}
	if l := ts.lists.earliest(); l != nil {
		ts.wakeAt = l.expiry
		ts.timer.Start(max(l.expiry-ts.rt.Loop.Now(), time.Millisecond))
	}
	ts.rt.Drain()
}

// runLists runs list after list. It stops, returning false, when a callback throws.
func (ts *timeouts) runLists(now time.Duration) bool {
	for first := true; ; first = false {
		l := ts.lists.earliest()
		if l == nil || l.expiry > now {
			return true
		}
		if !first && !ts.rt.Drain() || !ts.runList(l, now) {
			return false
		}
	}
}

func (ts *timeouts) runList(l *list, now time.Duration) bool {
	for first := true; l.first != nil; first = false {
		t := l.first
		if due := t.start + l.duration; due > now {
			ts.lists.postpone(l, due)
			return true
		}
		if !first && !ts.rt.Drain() || !ts.fire(t) {
			return false
		}
	}
	ts.lists.dropIfEmpty(l)
	return true
}

// fire reports whether t's callback returned normally.
func (ts *timeouts) fire(t *timeout) bool {
	t.unlink()
	if t.callback == nil {
		if !t.finished {
			ts.finish(t)
		}
		return true
	}
	start := ts.rt.Loop.Now()
	if t.repeats {
		start = ts.rt.Loop.UpdateTime()
	}
	return ts.rt.Invoke(t.cause, func() {
		defer ts.afterCallback(t, start)
		ts.rt.Call(t.callback, t.object, t.args...)
	})
}

func (ts *timeouts) afterCallback(t *timeout, start time.Duration) {
	switch {
	case t.repeats && t.delay >= 0:
		ts.rt.Rearm(t.cause)
		ts.enqueue(t, start)
	case t.list == nil && !t.finished:
		ts.finish(t)
	}
}

func (ts *timeouts) resources(yield func(host.Resource) bool) {
	listed := 0
	for _, l := range ts.lists.byExpiry {
		for t := l.first; t != nil; t = t.next {
			if t.unref {
				continue
			}
			listed++
			if !yield(host.Resource{Type: "Timeout", Cause: t.cause, Detail: t.describe}) {
				return
			}
		}
	}
	if listed < ts.refs { // the one that is running is in no list
		yield(host.Resource{Type: "Timeout"})
	}
}

func (t *timeout) describe() string {
	if t.repeats {
		return fmt.Sprintf("every %g ms", t.delay)
	}
	return fmt.Sprintf("after %g ms", t.delay)
}
