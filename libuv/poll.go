package libuv

// The poll phase.

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

// batchSize is the most events that one poll handles.
const batchSize = 1024

// readiness is a set of things that a descriptor can do without blocking.
// An error or a hang-up counts as both, so that the next call reports it.
type readiness uint8

const (
	readable readiness = 1 << iota
	writable
	// hungUp is reported whatever was asked for, and only by epoll.
	hungUp
)

// wakeUp takes the place of a descriptor in the event that poller.wake causes.
const wakeUp = -1

type event struct {
	fd    int
	ready readiness
}

// A poller is the operating system's way to wait on many descriptors.
// Readiness is level-triggered.
type poller interface {
	// watch changes what fd is watched for.
	watch(fd int, was, now readiness) error
	// wait returns the ready descriptors, earliest first, in a slice that the next call reuses.
	wait(timeout time.Duration) ([]event, error)
	// wake ends the current or next wait, from any thread.
	wake()
	close()
}

// runPoll serves one batch of events in the order in which they came, and then signals.
func (l *Loop) runPoll() {
	l.enter(PhasePoll)
	l.registerChanges()
	timeout := l.pollTimeout()
	if l.Hooks != nil && l.Hooks.PollStart != nil {
		l.Hooks.PollStart(timeout)
		timeout = l.pollTimeout()
	}
	if l.Seam != nil {
		l.pollThroughSeam(timeout)
		return
	}
	events := l.waitForEvents(timeout)
	wakeUpAt := slices.IndexFunc(events, func(e event) bool { return e.fd == wakeUp })
	if wakeUpAt >= 0 {
		events = slices.Delete(events, wakeUpAt, wakeUpAt+1)
	}
	if l.Hooks != nil && l.Hooks.PollEnd != nil {
		l.Hooks.PollEnd(l.woken(len(events)))
	}
	l.metrics.Events += uint64(len(events))

	// Decided now, so that a job or signal that this batch starts waits for the next poll.
	signalled := l.caught.waiting.Load()
	if l.wakeups.sent.Load() && l.wakeups.sent.Swap(false) {
		l.metrics.Events++
		wakeUpAt = max(wakeUpAt, 0) // unreported, it came before any descriptor was watched
		l.serveAll(events[:wakeUpAt])
		l.runAsyncs()
		events = events[wakeUpAt:]
	}
	l.serveAll(events)
	if signalled {
		l.runSignals()
	}
}

// pollTimeout is the time until the next timer, or zero when other work waits.
func (l *Loop) pollTimeout() time.Duration {
	waitsForNothing := l.activeHandles == 0 && l.activeRequests == 0
	if l.stopping || waitsForNothing || len(l.pending) > 0 || len(l.idle) > 0 || len(l.closing) > 0 {
		return 0
	}
	due, ok := l.NextTimer()
	if !ok {
		return Forever
	}
	return max(due-l.UpdateTime(), 0)
}

// waitForEvents sleeps until an event, a wake-up or the timeout.
func (l *Loop) waitForEvents(timeout time.Duration) []event {
	if timeout == 0 || l.called() {
		if l.watching.Load() == 0 {
			return nil
		}
		events := l.pollOnce(0)
		l.metrics.EventsWaiting += uint64(len(events))
		return events
	}
	start := SystemClock{}.Now()
	l.utilization.fallAsleep(start)
	l.wakeups.asleep.Store(true)
	var events []event
	// An empty result before the deadline is a signal or a stale wake-up.
	for left := timeout; len(events) == 0 && left != 0 && !l.called(); {
		if events = l.pollOnce(left); len(events) == 1 && events[0].fd == wakeUp {
			events = nil
		}
		if timeout != Forever {
			left = max(timeout-(SystemClock{}.Now()-start), 0)
		}
	}
	l.wakeups.asleep.Store(false)
	l.utilization.wakeUp()
	return events
}

// called reports whether another thread or a signal waits for the loop.
func (l *Loop) called() bool { return l.wakeups.sent.Load() || l.caught.waiting.Load() }

func (l *Loop) pollOnce(timeout time.Duration) []event {
	events, err := l.poller.wait(timeout)
	if err != nil && !errors.Is(err, unix.EINTR) {
		// No callback could run to report it. libuv aborts too.
		fmt.Fprintf(os.Stderr, "FATAL ERROR: the event loop cannot poll: %v. Was its descriptor closed by mistake?\n", err)
		DieBySignal(unix.SIGABRT)
	}
	return events
}

// ExpectsEvents reports whether the loop is waiting on the outside world: on a
// descriptor, another thread or a child process, and not only on timers and jobs.
func (l *Loop) ExpectsEvents() bool {
	return l.watching.Load() > 0 || len(l.children.running) > 0 ||
		slices.ContainsFunc(l.wakeups.asyncs, func(a *Async) bool { return a.active && !a.unref })
}
