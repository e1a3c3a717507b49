package host

// The tick and microtask queues.

import (
	"github.com/dop251/goja"

	"minijs/host/trace"
)

type tick struct {
	cause Cause
	fn    goja.Value
	args  []goja.Value
}

// NextTick is process.nextTick. It keeps args.
func (rt *Runtime) NextTick(fn goja.Value, args ...goja.Value) {
	if !rt.Process.Exiting {
		rt.ticks.push(tick{rt.NewCause(trace.Tick, "nextTick", fn), fn, args})
	}
}

// QueueMicrotask is the global queueMicrotask.
func (rt *Runtime) QueueMicrotask(fn goja.Value) {
	cause := rt.NewCause(trace.Microtask, "queueMicrotask", fn)
	rt.QueueJob(func() { rt.Invoke(cause, func() { rt.Call(fn, nil) }) })
}

func (rt *Runtime) runTicks() bool {
	for rt.ticks.len() > 0 {
		next := rt.ticks.pop()
		if !rt.Invoke(next.cause, func() { rt.Call(next.fn, nil, next.args...) }) {
			return false
		}
	}
	return true
}

// runMicrotasks empties the queue. A throw does not stop it.
func (rt *Runtime) runMicrotasks() {
	for rt.QueuedJobs() > 0 {
		if !rt.Invoke(Cause{life: noLife}, rt.runJobs) && rt.Trace != nil {
			rt.Trace.EndMicrotask(true)
		}
	}
	rt.NextJob() // finding none, the engine lets go of the targets that WeakRefs have shown
}

func (rt *Runtime) runJobs() {
	for rt.QueuedJobs() > 0 {
		if rt.scope.tracking {
			rt.enterJobContext()
		}
		job := rt.NextJob()
		if rt.Trace == nil {
			job()
		} else {
			rt.runTracedJob(job)
		}
	}
}
