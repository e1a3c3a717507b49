package libuv

// Wake-ups from other goroutines.

import (
	"slices"
	"sync"
	"sync/atomic"
)

// An Async lets another goroutine ask the loop to run a callback in poll.
// Asyncs that were signalled together run in the order of their creation.
type Async struct {
	Handle
	callback  func()
	signalled atomic.Bool
}

// NewAsync makes an Async, which is active until closed.
func NewAsync(l *Loop, callback func()) *Async {
	a := &Async{callback: callback}
	a.init(l, func() {
		// Swept in bulk, so that closing many costs linear time; and in a copy,
		// because runAsyncs may be walking the list.
		w := &l.wakeups
		if w.unswept++; w.unswept > len(w.asyncs)/2 {
			w.asyncs, w.unswept = slices.DeleteFunc(slices.Clone(w.asyncs), func(other *Async) bool { return other.closing }), 0
		}
	})
	a.setActive(true)
	l.wakeups.asyncs = append(l.wakeups.asyncs, a)
	return a
}

// Send schedules the callback. Sends that precede it count as one. It is safe
// from any goroutine, even after the loop has closed.
func (a *Async) Send() {
	w := &a.loop.wakeups
	if a.signalled.Swap(true) || w.sent.Swap(true) {
		return
	}
	// While descriptors are watched, the system's event gives the wake-up its place among theirs.
	if w.asleep.Load() || a.loop.watching.Load() > 0 {
		a.loop.wake()
	}
}

func (l *Loop) wake() {
	w := &l.wakeups
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	if !w.closed {
		l.poller.wake()
	}
}

// WakeUpPending reports whether an Async has been sent that no poll has begun to
// serve. It is safe from any goroutine.
func (l *Loop) WakeUpPending() bool { return l.wakeups.sent.Load() }

// wakeups is the loop's side of Async. A sender sets sent and then reads
// asleep; the loop sets asleep and then reads sent. One of them must see the
// other, so waking a loop that is awake needs no system call.
type wakeups struct {
	asyncs       []*Async
	unswept      int // how many of asyncs are closed
	sent, asleep atomic.Bool

	// mutex keeps a late Send from writing to a descriptor that was reused.
	mutex  sync.RWMutex
	closed bool
}

func (w *wakeups) shutDown() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.closed = true
}

func (l *Loop) runAsyncs() {
	for _, a := range l.wakeups.asyncs {
		if a.signalled.Load() && a.signalled.Swap(false) && !a.closing {
			a.callback()
		}
	}
}

// woken describes the wake-ups that runAsyncs is about to serve.
func (l *Loop) woken(descriptors int) Woken {
	woken := Woken{Descriptors: descriptors, Async: l.caught.waiting.Load()}
	for _, a := range l.wakeups.asyncs {
		if !a.signalled.Load() || a.closing {
			continue
		}
		if a == l.finished.wakeup {
			woken.Pool = true
		} else {
			woken.Async = true
		}
	}
	return woken
}
