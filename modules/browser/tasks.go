package browser

// The task queue, and the binding behind scheduler.postTask and scheduler.yield.

import (
	"container/heap"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// A rank orders tasks, lowest first. scheduler.js has the others, which lie on both sides.
type rank int

// ordinary is the rank of timers, messages and user-visible tasks.
const ordinary rank = 0

type task struct {
	rank rank
	run  func()

	// delay is set while the task has yet to join the queue.
	delay *libuv.Timer
	// arrival is 0 unless the task is in the queue, at index.
	arrival uint64
	index   int
}

// A taskQueue is a heap: the oldest task of the lowest rank is next.
type taskQueue struct {
	items    []*task
	arrivals uint64
}

func (q *taskQueue) Len() int { return len(q.items) }

func (q *taskQueue) Less(i, j int) bool {
	a, b := q.items[i], q.items[j]
	return a.rank < b.rank || a.rank == b.rank && a.arrival < b.arrival
}

func (q *taskQueue) Swap(i, j int) {
	q.items[i], q.items[j] = q.items[j], q.items[i]
	q.items[i].index, q.items[j].index = i, j
}

func (q *taskQueue) Push(item any) {
	t := item.(*task)
	q.arrivals++
	t.arrival, t.index = q.arrivals, len(q.items)
	q.items = append(q.items, t)
}

func (q *taskQueue) Pop() any {
	last := len(q.items) - 1
	t := q.items[last]
	q.items[last], t.arrival = nil, 0
	q.items = q.items[:last]
	return t
}

// take returns nil when the queue is empty.
func (q *taskQueue) take() *task {
	if q.Len() == 0 {
		return nil
	}
	return heap.Pop(q).(*task)
}

// post puts a task in the queue, at once or after a delay.
func (l *loop) post(t *task, delay time.Duration) {
	if delay == 0 {
		heap.Push(&l.tasks, t)
		return
	}
	t.delay = libuv.NewTimer(l.rt.Loop, func() {
		l.withdraw(t)
		heap.Push(&l.tasks, t)
	})
	l.setAlarm(t.delay, l.now()+delay)
}

// withdraw stops a task from running, wherever it waits.
func (l *loop) withdraw(t *task) {
	if t.delay != nil {
		t.delay.Close(nil)
		t.delay = nil
	}
	if t.arrival != 0 {
		heap.Remove(&l.tasks, t.index)
	}
}

// QueueTask implements [host.Platform].
func (l *loop) QueueTask(cause host.Cause, body func()) {
	l.post(&task{rank: ordinary, run: func() { l.call(cause, body) }}, 0)
}

type postedTask struct {
	task
	cause host.Cause
}

func (l *loop) bindPostedTasks(binding *goja.Object) {
	rt, class := l.rt, engine.NewClass[postedTask](l.rt.Engine)
	// postTask(name, run, rank, delay, callback) returns a handle. callback is for the trace to name.
	rt.SetFunc(binding, "postTask", 5, func(call goja.FunctionCall) goja.Value {
		handle, t := class.New()
		run, callback := call.Argument(1), call.Argument(4)
		if goja.IsUndefined(callback) {
			callback = nil
		}
		t.cause = rt.NewCause(trace.PostedTask, call.Argument(0).String(), callback)
		t.rank, t.run = rank(call.Argument(2).ToInteger()), func() { l.call(t.cause, func() { rt.Call(run, nil) }) }
		l.post(&t.task, delayOf(call.Argument(3)))
		return handle
	})
	class.Method("cancel", 0, func(t *postedTask, _ goja.FunctionCall) goja.Value {
		l.withdraw(&t.task)
		rt.Cancel(t.cause)
		return nil
	})
	class.Method("setRank", 1, func(t *postedTask, call goja.FunctionCall) goja.Value {
		if t.rank = rank(call.Argument(0).ToInteger()); t.arrival != 0 {
			heap.Fix(&l.tasks, t.index)
		}
		return nil
	})
}
