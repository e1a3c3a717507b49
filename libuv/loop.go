// Package libuv is an event loop that behaves like libuv's: the same phases in
// the same order, the same rules for what keeps it alive, and one shared thread
// pool. It knows nothing of JavaScript.
//
// A Loop and its handles belong to the goroutine that calls [Loop.Run], except
// for the methods that say otherwise, such as [Async.Send].
package libuv

import (
	"fmt"
	"sync/atomic"
	"time"
)

// pendingRounds bounds how often callbacks deferred by poll may defer more,
// so that they cannot starve the phases that follow.
const pendingRounds = 8

// A Loop waits for timers, descriptors and pool jobs, and runs their callbacks.
type Loop struct {
	// Hooks, when set, observes the loop.
	Hooks *Hooks
	// Pool runs the jobs given to Submit. It starts as the process's pool.
	Pool Executor
	// Seam, when set, decides when outside events reach the loop.
	Seam Seam

	clock Clock
	now   time.Duration
	phase Phase

	handles        handleList
	activeHandles  int // active and ref'd
	activeRequests int
	stopping       bool

	timers               timerHeap
	pending              []func()
	idle, prepare, check phaseQueue
	closing              []*Handle

	poller     poller
	fileEvents *fileEventSource
	watchers   []*watcher   // by descriptor
	watching   atomic.Int32 // how many of them; read by Async.Send
	changes    []*watcher   // since the last poll
	wakeups    wakeups
	finished   finishedJobs
	caught     caughtSignals
	children   children
	datagrams  []Arrival // taken from the system for a Seam
	// readBuffer serves every stream, so that an idle one holds no memory.
	readBuffer []byte

	metrics     Metrics
	utilization utilization
}

// NewLoop makes a loop that reads time from clock, or from the system's
// monotonic clock when clock is nil.
func NewLoop(clock Clock) (*Loop, error) {
	if clock == nil {
		clock = SystemClock{}
	}
	p, err := newPoller()
	if err != nil {
		return nil, fmt.Errorf("create event loop: %w", err)
	}
	l := &Loop{Pool: &sharedPool, clock: clock, poller: p}
	// The first Async, so that pool completions precede every other wake-up.
	l.finished.wakeup = NewAsync(l, l.runFinishedJobs)
	l.finished.wakeup.Unref()
	l.UpdateTime()
	return l, nil
}

// Run turns the loop until nothing keeps it alive, or until Stop.
func (l *Loop) Run() {
	l.utilization.start(l.clock.Now())
	alive := l.Alive()
	if alive && !l.stopping {
		l.runTimers()
	}
	for alive && !l.stopping {
		l.beginIteration()
		l.runPending()
		l.runPhase(PhaseIdle, &l.idle)
		l.runPhase(PhasePrepare, &l.prepare)
		l.runPoll()
		for round := 0; round < pendingRounds && len(l.pending) > 0; round++ {
			l.runPending()
		}
		l.runPhase(PhaseCheck, &l.check)
		l.runClosing()
		l.runTimers()
		alive = l.Alive()
	}
	l.stopping = false
	l.enter(PhaseNone)
}

// Alive reports whether anything could still make the loop run a callback
// that its owner is waiting for.
func (l *Loop) Alive() bool {
	return l.activeHandles > 0 || l.activeRequests > 0 || len(l.pending) > 0 || len(l.closing) > 0
}

// Stop makes Run return at the end of the current iteration.
func (l *Loop) Stop() { l.stopping = true }

// Phase reports the phase that is running.
func (l *Loop) Phase() Phase { return l.phase }

// Close releases every handle and the poller, without running callbacks.
// Jobs still on the pool finish, and their results are dropped.
func (l *Loop) Close() {
	for l.handles.first != nil {
		h := l.handles.first
		h.Close(nil)
		l.handles.remove(h)
	}
	l.closing, l.pending = nil, nil
	l.wakeups.shutDown()
	l.poller.close()
}

// runLater defers a callback to the pending phase.
func (l *Loop) runLater(callback func()) { l.pending = append(l.pending, callback) }

func (l *Loop) runPending() {
	l.enter(PhasePending)
	batch := l.pending
	l.pending = nil
	for _, callback := range batch {
		callback()
	}
}
