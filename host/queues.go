package host

import (
	"github.com/dop251/goja"

	"minijs/host/trace"
)

type tick struct {
	cause Cause
	fn    goja.Value
	args  []goja.Value
}

// tickQueue is a FIFO in two slices that trade places, so it reuses its memory.
type tickQueue struct {
	front, back []tick
	head        int
}

func (q *tickQueue) empty() bool { return q.head == len(q.front) && len(q.back) == 0 }

func (q *tickQueue) pop() tick {
	if q.head == len(q.front) {
		q.front, q.back, q.head = q.back, q.front[:0], 0
	}
	next := q.front[q.head]
	q.front[q.head] = tick{}
	q.head++
	return next
}

// NextTick is process.nextTick. It keeps args.
func (rt *Runtime) NextTick(fn goja.Value, args ...goja.Value) {
	if !rt.Process.Exiting {
		rt.ticks.back = append(rt.ticks.back, tick{rt.NewCause(trace.Tick, "nextTick", fn), fn, args})
	}
}

// QueueMicrotask is the global queueMicrotask.
func (rt *Runtime) QueueMicrotask(fn goja.Value) {
	cause := rt.NewCause(trace.Microtask, "queueMicrotask", fn)
	rt.QueueJob(func() { rt.Invoke(cause, func() { rt.Call(fn, nil) }) })
}

func (rt *Runtime) runTicks() bool {
	for !rt.ticks.empty() {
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
		rt.Invoke(Cause{}, func() {
			for job := rt.NextJob(); job != nil; job = rt.NextJob() {
				rt.scope.context = nil
				job()
			}
		})
	}
}
