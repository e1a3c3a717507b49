package trace

// Records the loop's phases and polls, and the time spent in each.

import (
	"fmt"
	"strings"
	"time"

	"minijs/libuv"
)

// Hooks returns what a loop needs to report to r.
func (r *Recorder) Hooks() *libuv.Hooks {
	return &libuv.Hooks{
		Iteration: func(n uint64) {
			r.clock.iterations = n
			r.emit(Event{Type: Iteration, Iteration: n})
		},
		Phase: func(phase libuv.Phase) {
			if !r.session.Browser || phase == libuv.PhasePoll || phase == libuv.PhaseNone {
				r.EnterPhase(phase)
			}
		},
		PollStart: func(timeout time.Duration) {
			r.clock.pollStart, r.clock.timeout = now(), timeout
			event := Event{Type: Poll, Time: r.clock.pollStart, Timeout: micros(timeout)}
			if timeout == libuv.Forever {
				event.Timeout = -1
			}
			r.emit(event)
		},
		PollEnd: func(woken libuv.Woken) {
			at := now()
			r.requests.lastPoll, r.requests.poll, r.requests.input = r.requests.poll, at, input{}
			r.clock.pollEnd = at
			waited, cause := at-r.clock.pollStart, describeWake(woken)
			if r.clock.timeout != 0 {
				r.clock.idle += waited
			}
			// The loop's time is in whole milliseconds, so a timeout can end one early.
			if cause == wokenByTimeout && (r.clock.timeout == libuv.Forever || waited < micros(r.clock.timeout)/2-1000) {
				cause = "a wake-up that was already served"
			}
			r.emit(Event{Type: Wake, Time: at, Duration: waited, Text: cause})
		},
	}
}

// The steps of the browser's loop, which a trace shows in place of all of
// libuv's phases but poll.
const (
	PhaseTask = libuv.PhaseTimers + 1 + iota
	PhaseRender
	PhaseIdlePeriod
)

// EnterPhase records a move to another phase.
func (r *Recorder) EnterPhase(phase libuv.Phase) {
	at := now()
	r.clock.enter(phase, at)
	r.emit(Event{Type: Phase, Time: at, Phase: r.clock.name()})
	r.watchPhase(phase)
}

// Render records the browser's rendering step for a frame, and how many frames
// were wanted before it and missed.
func (r *Recorder) Render(frame, dropped int) {
	r.EnterPhase(PhaseRender)
	r.clock.frames++
	r.clock.dropped += dropped
	r.emit(Event{Type: Frame, Frame: frame, Dropped: dropped})
}

func describeWake(woken libuv.Woken) string {
	var causes []string
	if woken.Descriptors > 0 {
		causes = append(causes, "I/O on "+Count(woken.Descriptors, "descriptor"))
	}
	if woken.Pool {
		causes = append(causes, "the pool")
	}
	if woken.Async {
		causes = append(causes, "a message or signal")
	}
	if causes == nil {
		return wokenByTimeout
	}
	return strings.Join(causes, " and ")
}

const wokenByTimeout = "timeout"

// Count returns a number with its noun: "1 tick", "2 ticks".
func Count[T int | uint64](n T, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// A phaseClock adds up the time spent in each phase.
type phaseClock struct {
	phase           libuv.Phase
	born, since     Micros
	spent           [PhaseIdlePeriod + 1]Micros
	iterations      uint64
	frames, dropped int

	pollStart, pollEnd, idle Micros
	timeout                  time.Duration
}

// OutsideLoop is the name of the time before and after the loop turns.
const OutsideLoop = "main"

func phaseName(phase libuv.Phase) string {
	switch {
	case phase == libuv.PhaseNone:
		return OutsideLoop
	case phase >= PhaseTask:
		return [...]string{"task", "render", "idle"}[phase-PhaseTask]
	}
	return phase.String()
}

func (c *phaseClock) name() string { return phaseName(c.phase) }

func (c *phaseClock) enter(phase libuv.Phase, at Micros) {
	c.spent[c.phase] += at - c.since
	c.phase, c.since = phase, at
}

func (c *phaseClock) summary(at Micros) *Summary {
	c.enter(c.phase, at)
	c.spent[libuv.PhasePoll] -= c.idle
	s := &Summary{Iterations: c.iterations, Idle: c.idle, Frames: c.frames, Dropped: c.dropped, Utilization: 1 - float64(c.idle)/float64(max(at-c.born, 1))}
	for phase, spent := range c.spent {
		if spent > 0 {
			s.Phases = append(s.Phases, PhaseTime{phaseName(libuv.Phase(phase)), spent})
		}
	}
	return s
}

// slept returns how long the latest poll waited.
func (c *phaseClock) slept() Micros { return c.pollEnd - c.pollStart }
