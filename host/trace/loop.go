package trace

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
			at := now()
			r.clock.enter(phase, at)
			r.emit(Event{Type: Phase, Time: at, Phase: r.clock.name()})
			r.watchPhase(phase)
		},
		PollStart: func(timeout time.Duration) {
			r.clock.pollStart, r.clock.maySleep = now(), timeout != 0
			event := Event{Type: Poll, Time: r.clock.pollStart, Timeout: micros(timeout)}
			if timeout == libuv.Forever {
				event.Timeout = -1
			}
			r.emit(event)
		},
		PollEnd: func(woken libuv.Woken) {
			at := now()
			if r.clock.maySleep {
				r.clock.idle += at - r.clock.pollStart
			}
			r.emit(Event{Type: Wake, Time: at, Duration: at - r.clock.pollStart, Text: describeWake(woken)})
		},
	}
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
	phase       libuv.Phase
	born, since Micros
	spent       [libuv.PhaseTimers + 1]Micros
	iterations  uint64

	pollStart, idle Micros
	maySleep        bool
}

// OutsideLoop is the name of the time before and after the loop turns.
const OutsideLoop = "main"

func phaseName(phase libuv.Phase) string {
	if phase == libuv.PhaseNone {
		return OutsideLoop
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
	s := &Summary{Iterations: c.iterations, Idle: c.idle, Utilization: 1 - float64(c.idle)/float64(max(at-c.born, 1))}
	for phase, spent := range c.spent {
		s.Phases = append(s.Phases, PhaseTime{phaseName(libuv.Phase(phase)), spent})
	}
	return s
}
