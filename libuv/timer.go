package libuv

// Timers, and the heap that orders them.

import (
	"container/heap"
	"time"
)

// A Timer runs its callback in the timers phase once its delay has passed.
type Timer struct {
	Handle
	callback func()
	due      time.Duration
	serial   uint64 // orders timers with equal deadlines
	index    int    // in the heap
}

// NewTimer makes a stopped timer.
func NewTimer(l *Loop, callback func()) *Timer {
	t := &Timer{callback: callback}
	t.init(l, t.Stop)
	return t
}

// Start sets the timer to fire once, delay after [Loop.Now]. It replaces any
// earlier deadline.
func (t *Timer) Start(delay time.Duration) {
	if t.closing {
		return
	}
	t.Stop()
	timers := &t.loop.timers
	timers.started++
	t.due, t.serial = t.loop.now+max(delay, 0), timers.started
	heap.Push(timers, t)
	t.setActive(true)
}

// Stop cancels the timer.
func (t *Timer) Stop() {
	if t.active {
		heap.Remove(&t.loop.timers, t.index)
		t.setActive(false)
	}
}

// runTimers leaves timers started during the phase for the next one, so that a
// zero delay cannot hold the loop here.
func (l *Loop) runTimers() {
	l.enter(PhaseTimers)
	if l.timers.Len() == 0 {
		return
	}
	now, newest := l.UpdateTime(), l.timers.started
	for l.timers.Len() > 0 {
		t := l.timers.items[0]
		if t.due > now || t.serial > newest {
			return
		}
		t.Stop()
		t.callback()
	}
}

// NextTimer returns the earliest deadline of any started timer.
func (l *Loop) NextTimer() (due time.Duration, ok bool) {
	if l.timers.Len() == 0 {
		return 0, false
	}
	return l.timers.items[0].due, true
}

type timerHeap struct {
	items   []*Timer
	started uint64
}

func (h *timerHeap) Len() int { return len(h.items) }

func (h *timerHeap) Less(i, j int) bool {
	a, b := h.items[i], h.items[j]
	return a.due < b.due || a.due == b.due && a.serial < b.serial
}

func (h *timerHeap) Swap(i, j int) {
	h.items[i], h.items[j] = h.items[j], h.items[i]
	h.items[i].index, h.items[j].index = i, j
}

func (h *timerHeap) Push(item any) {
	t := item.(*Timer)
	t.index = len(h.items)
	h.items = append(h.items, t)
}

func (h *timerHeap) Pop() any {
	last := len(h.items) - 1
	t := h.items[last]
	h.items[last] = nil
	h.items = h.items[:last]
	return t
}
