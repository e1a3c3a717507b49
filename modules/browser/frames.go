package browser

// The rendering step. With nothing to draw, a frame happens only when an
// animation callback wants one.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

const framePeriod = time.Second / 60

type frames struct {
	requestList
	// wanted is the number of the frame that the requests are for.
	wanted    int
	rendering bool
	alarm     *libuv.Timer
}

func timeOf(frame int) time.Duration { return time.Duration(frame) * framePeriod }

func (l *loop) frameIsDue() bool {
	return l.frames.first() != nil && l.now() >= timeOf(l.frames.wanted)
}

func (l *loop) bindFrames(binding *goja.Object) {
	rt, f := l.rt, &l.frames
	rt.SetFunc(binding, "requestAnimationFrame", 1, func(call goja.FunctionCall) goja.Value {
		callback := call.Argument(0)
		l.checkCallback(callback, "requestAnimationFrame")
		if f.first() == nil && !f.rendering {
			f.wanted = int(l.now()/framePeriod) + 1
			l.setAlarm(f.alarm, timeOf(f.wanted))
		}
		return engine.Int(f.add(callback, rt.NewCause(trace.AnimationFrame, "requestAnimationFrame", callback)).id)
	})
	rt.SetFunc(binding, "cancelAnimationFrame", 1, func(call goja.FunctionCall) goja.Value {
		if cancelled := f.remove(call.Argument(0).ToInteger()); cancelled != nil {
			rt.Cancel(cancelled.cause)
		}
		return nil
	})
}

// render runs the callbacks that were requested before it began.
func (l *loop) render() {
	f, started := &l.frames, l.now()
	frame := int(started / framePeriod)
	if l.rt.Trace != nil {
		l.rt.Trace.Render(frame, frame-f.wanted)
	}
	f.rendering = true
	for last := f.lastID; f.first() != nil && f.first().id <= last; {
		next := f.remove(f.first().id)
		l.call(next.cause, func() { l.rt.Call(next.callback, nil, milliseconds(timeOf(frame))) })
	}
	f.rendering, f.wanted = false, frame+1
	if f.alarm.Stop(); f.first() != nil {
		l.setAlarm(f.alarm, timeOf(f.wanted))
	}
	l.endTask(started)
}
