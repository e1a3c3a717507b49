package browser

// One thread's turns.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// longTask is how long a task and its microtasks may take before they are reported.
const longTask = 50 * time.Millisecond

type loop struct {
	rt   *host.Runtime
	page *page

	tasks      taskQueue
	timers     timers
	frames     frames
	idle       idleCallbacks
	rejections rejections
	// workers says where this thread made each of its own.
	workers map[int]host.Cause

	// awake keeps poll from sleeping. open holds the loop until the page is done.
	awake *libuv.PhaseHandle
	open  *libuv.Async
	// resting belongs to the page's mutex.
	resting bool
	// inCallback says that a task's own code is running, and not its microtasks.
	inCallback bool
	// busySince is when the script began, or poll's callbacks did.
	busySince time.Duration
}

func (l *loop) start(rt *host.Runtime, shared *page) {
	l.rt, l.page, rt.Platform = rt, shared, l
	l.awake, l.open = libuv.NewIdle(rt.Loop, func() {}), libuv.NewAsync(rt.Loop, func() {})
	l.frames.alarm, l.idle.alarm = libuv.NewTimer(rt.Loop, l.awake.Start), libuv.NewTimer(rt.Loop, func() {})
	for _, step := range []*libuv.PhaseHandle{libuv.NewPrepare(rt.Loop, l.beforePoll), libuv.NewCheck(rt.Loop, l.turn)} {
		step.Start()
		step.Unref()
	}
	rt.Loop.Hooks = rt.Loop.Hooks.And(&libuv.Hooks{PollEnd: func(libuv.Woken) {
		shared.wake(l)
		l.busySince = l.now()
	}})
	rt.VM.SetPromiseRejectionTracker(l.trackRejection)
	shared.join(rt.Options.ThreadID, l)
	rt.OnClose(func() { shared.leave(rt.Options.ThreadID) })
	l.busySince = l.now()
}

func (l *loop) now() time.Duration { return l.rt.Loop.PreciseNow() }

// setAlarm makes a timer fire at a time and never earlier, though the loop's
// own time is in whole milliseconds.
func (l *loop) setAlarm(alarm *libuv.Timer, at time.Duration) {
	alarm.Start((at + time.Millisecond - 1).Truncate(time.Millisecond) - l.rt.Loop.UpdateTime())
}

// beforePoll decides whether poll may sleep, and whether the loop is done.
func (l *loop) beforePoll() {
	if l.rt.Loop.Metrics().Iterations == 1 {
		l.endTask(l.busySince) // the script
	}
	if l.tasks.Len() > 0 || l.frameIsDue() || l.idleIsDue() {
		l.awake.Start()
		return
	}
	l.awake.Stop()
	l.open.Unref()
	if l.rt.Loop.Alive() || !l.page.rest(l) {
		l.open.Ref()
	}
}

// turn is one pass through the HTML standard's processing model.
func (l *loop) turn() {
	l.endTask(l.busySince) // poll's own callbacks, such as those of fetch
	next := l.tasks.take()
	if next != nil {
		l.enter(trace.PhaseTask)
		started := l.now()
		next.run()
		l.endTask(started)
	}
	if l.frameIsDue() {
		l.render()
	} else if next == nil && l.idleIsDue() {
		l.runIdleCallback()
	}
}

func (l *loop) enter(step libuv.Phase) {
	if l.rt.Trace != nil {
		l.rt.Trace.EnterPhase(step)
	}
}

// call runs a callback and then a microtask checkpoint, even if it throws.
func (l *loop) call(cause host.Cause, body func()) {
	l.rt.Invoke(cause, func() {
		// A task's priority passes to its promises, but not to other tasks.
		if !goja.IsUndefined(l.rt.AsyncContext()) {
			l.rt.SetAsyncContext(goja.Undefined())
		}
		l.inCallback = true
		body()
	})
	l.inCallback = false
	l.checkpoint()
}

func (l *loop) checkpoint() {
	for drained := false; !drained; {
		drained = l.rt.Drain()
	}
	l.announceRejections()
}

func (l *loop) endTask(started time.Duration) {
	l.checkpoint()
	took := l.now() - started
	if took <= longTask || l.rt.Options.ThreadID != 0 { // a worker holds up no frames
		return
	}
	if l.rt.Trace != nil {
		l.rt.Trace.LongTask(took)
	}
	l.rt.Scope(host.Cause{}, func() {
		l.rt.CallMethod(l.rt.Require("browser/long_tasks.js"), "report", milliseconds(started), milliseconds(took))
	})
}

// Report implements [host.Platform].
func (l *loop) Report(thrown goja.Value, stack []engine.Frame) {
	var at engine.Frame
	for _, frame := range stack {
		if !frame.IsBuiltin() {
			at = frame
			break
		}
	}
	if l.rt.Try(func() {
		l.rt.CallMethod(l.rt.Require("browser/global_scope.js"), "report", thrown, engine.String(at.File), engine.Int(at.Line), engine.Int(at.Column))
	}) != nil {
		l.rt.Process.ExitCode = engine.Int(1)
	}
}

func milliseconds(d time.Duration) goja.Value {
	return engine.Float(float64(d) / float64(time.Millisecond))
}

// delayOf reads milliseconds as WebIDL's long, in which what overflows wraps.
func delayOf(value goja.Value) time.Duration {
	return time.Duration(max(int32(uint32(value.ToInteger())), 0)) * time.Millisecond
}

func (l *loop) checkCallback(value goja.Value, operation string) {
	if !engine.IsCallable(value) {
		panic(l.rt.NewError(engine.TypeError, "The callback given to "+operation+" is not a function"))
	}
}
