package libuv

import (
	"errors"
	"fmt"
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
)

type event struct {
	fd    int
	ready readiness
}

// A poller is the operating system's way to wait on many descriptors.
// Readiness is level-triggered.
type poller interface {
	// watch changes what fd is watched for.
	watch(fd int, was, now readiness) error
	// wait returns the ready descriptors, in a slice that the next call reuses.
	wait(timeout time.Duration) ([]event, error)
	// wake ends the current or next wait, from any thread.
	wake()
	close()
}

// A watcher ties a descriptor to the callback that serves it.
type watcher struct {
	fd       int
	callback func(readiness)
	wanted   readiness
	// since is the iteration in which watching began. It tells a descriptor
	// from an earlier one with the same number, closed within the same batch.
	since uint64
}

// watch sets what w waits for. It must be set to 0 before the descriptor closes.
func (l *Loop) watch(w *watcher, wanted readiness) error {
	if wanted == w.wanted {
		return nil
	}
	if w.fd >= len(l.watchers) {
		l.watchers = append(l.watchers, make([]*watcher, w.fd+1-len(l.watchers))...)
	}
	if other := l.watchers[w.fd]; other != nil && other != w {
		return unix.EEXIST
	}
	err := l.poller.watch(w.fd, w.wanted, wanted)
	switch {
	case wanted == 0:
		l.watchers[w.fd] = nil
		l.watching--
	case err != nil:
		return err
	case w.wanted == 0:
		l.watchers[w.fd] = w
		l.watching++
		w.since = 0
		if l.phase == PhasePoll {
			w.since = l.metrics.Iterations
		}
	}
	w.wanted = wanted
	return err
}

func (l *Loop) runPoll() {
	l.enter(PhasePoll)
	timeout := l.pollTimeout()
	if l.Hooks != nil && l.Hooks.PollStart != nil {
		l.Hooks.PollStart(timeout)
		timeout = l.pollTimeout()
	}
	events := l.waitForEvents(timeout)
	if l.Hooks != nil && l.Hooks.PollEnd != nil {
		l.Hooks.PollEnd(l.woken(len(events)))
	}
	// Decided now, so that a job that this batch starts waits for the next poll.
	sent := l.wakeups.sent.Load() && l.wakeups.sent.Swap(false)
	if sent {
		l.metrics.Events++
		l.runAsyncs(false)
	}
	l.metrics.Events += uint64(len(events))
	for _, e := range events {
		w := l.watchers[e.fd]
		if w != nil && w.since != l.metrics.Iterations && e.ready&w.wanted != 0 {
			w.callback(e.ready & w.wanted)
		}
	}
	if sent {
		l.runAsyncs(true)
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
	if timeout == 0 || l.wakeups.sent.Load() {
		if l.watching == 0 {
			return nil
		}
		events := l.pollOnce(0)
		l.metrics.EventsWaiting += uint64(len(events))
		return events
	}
	start := SystemClock{}.Now()
	l.wakeups.asleep.Store(true)
	var events []event
	// An empty result before the deadline is a signal or a stale wake-up.
	for left := timeout; len(events) == 0 && left != 0 && !l.wakeups.sent.Load(); {
		events = l.pollOnce(left)
		if timeout != Forever {
			left = max(timeout-(SystemClock{}.Now()-start), 0)
		}
	}
	l.wakeups.asleep.Store(false)
	l.metrics.Idle += SystemClock{}.Now() - start
	return events
}

func (l *Loop) pollOnce(timeout time.Duration) []event {
	events, err := l.poller.wait(timeout)
	if err != nil && !errors.Is(err, unix.EINTR) {
		panic(fmt.Errorf("the event loop cannot poll: %w", err))
	}
	return events
}

// ExpectsEvents reports whether the loop is waiting on the outside world: on a
// descriptor, another thread or a child process, and not only on timers and jobs.
func (l *Loop) ExpectsEvents() bool {
	return l.watching > 0 || len(l.children.running) > 0 ||
		slices.ContainsFunc(l.wakeups.asyncs, func(a *Async) bool { return a.active && !a.unref })
}
