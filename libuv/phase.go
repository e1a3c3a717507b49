package libuv

// Idle, prepare and check handles.

import "slices"

// A PhaseHandle runs its callback once per iteration, in its own phase.
type PhaseHandle struct {
	Handle
	queue    *phaseQueue
	callback func()
}

// phaseQueue holds started handles, newest first. It is replaced rather than
// changed, so that a callback may start or stop handles while it is walked.
type phaseQueue []*PhaseHandle

// NewIdle makes a handle for the idle phase. While started, it stops poll
// from sleeping.
func NewIdle(l *Loop, callback func()) *PhaseHandle { return newPhaseHandle(l, &l.idle, callback) }

// NewPrepare makes a handle that runs just before poll.
func NewPrepare(l *Loop, callback func()) *PhaseHandle {
	return newPhaseHandle(l, &l.prepare, callback)
}

// NewCheck makes a handle that runs just after poll.
func NewCheck(l *Loop, callback func()) *PhaseHandle { return newPhaseHandle(l, &l.check, callback) }

func newPhaseHandle(l *Loop, queue *phaseQueue, callback func()) *PhaseHandle {
	h := &PhaseHandle{queue: queue, callback: callback}
	h.init(l, h.Stop)
	return h
}

// Start begins calling the callback.
func (h *PhaseHandle) Start() {
	if h.active || h.closing {
		return
	}
	*h.queue = slices.Concat(phaseQueue{h}, *h.queue)
	h.setActive(true)
}

// Stop ends the calls.
func (h *PhaseHandle) Stop() {
	if !h.active {
		return
	}
	at := slices.Index(*h.queue, h)
	*h.queue = slices.Concat((*h.queue)[:at], (*h.queue)[at+1:])
	h.setActive(false)
}

func (l *Loop) runPhase(phase Phase, queue *phaseQueue) {
	l.enter(phase)
	for _, h := range *queue {
		if h.active {
			h.callback()
		}
	}
}
