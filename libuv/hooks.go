package libuv

// What an observer may learn of a loop.

import "time"

// A Phase is one step of a loop iteration.
type Phase uint8

// The phases, in the order in which an iteration runs them.
const (
	PhaseNone Phase = iota // outside Run
	PhasePending
	PhaseIdle
	PhasePrepare
	PhasePoll
	PhaseCheck
	PhaseClose
	PhaseTimers
)

func (p Phase) String() string {
	return [...]string{"none", "pending", "idle", "prepare", "poll", "check", "close", "timers"}[p]
}

// Forever is the timeout of a poll that only an event can end.
const Forever time.Duration = -1

// Hooks observes a loop. Any field may be nil. All run on the loop's goroutine.
type Hooks struct {
	// Iteration runs as iteration n starts, counting from 1.
	Iteration func(n uint64)
	// Phase runs on entering a phase, and with PhaseNone when Run returns.
	Phase func(Phase)
	// PollStart runs before the loop waits for at most timeout.
	PollStart func(timeout time.Duration)
	// PollEnd runs after the wait and before its callbacks.
	PollEnd func(Woken)
}

// Woken says what ended a poll. The zero value means its timeout did.
type Woken struct {
	Descriptors int  // how many were ready
	Pool        bool // a pool job finished
	Async       bool // another thread sent a wake-up
}

// Metrics counts what a loop has done.
type Metrics struct {
	Iterations uint64
	// Events counts ready descriptors; EventsWaiting, those that needed no sleep.
	Events, EventsWaiting uint64
}

// Metrics returns the counts so far.
func (l *Loop) Metrics() Metrics { return l.metrics }

func (l *Loop) beginIteration() {
	l.metrics.Iterations++
	if l.Hooks != nil && l.Hooks.Iteration != nil {
		l.Hooks.Iteration(l.metrics.Iterations)
	}
}

func (l *Loop) enter(phase Phase) {
	l.phase = phase
	if l.Hooks != nil && l.Hooks.Phase != nil {
		l.Hooks.Phase(phase)
	}
}

// And returns hooks that call h's and then other's. h may be nil.
func (h *Hooks) And(other *Hooks) *Hooks {
	if h == nil {
		return other
	}
	return &Hooks{
		Iteration: both(h.Iteration, other.Iteration), Phase: both(h.Phase, other.Phase),
		PollStart: both(h.PollStart, other.PollStart), PollEnd: both(h.PollEnd, other.PollEnd),
	}
}

func both[T any](first, second func(T)) func(T) {
	if first == nil {
		return second
	}
	if second == nil {
		return first
	}
	return func(value T) {
		first(value)
		second(value)
	}
}
