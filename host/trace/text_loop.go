package trace

// The lines of a text trace that are about the loop itself.

import (
	"fmt"
	"strings"
)

func (t *threadText) writeLoop(e *Event) {
	t.showFold()
	t.drained = 0
	// A browser's loop has no phases to speak of: each task is a turn.
	detailed := t.Filter.unfolded || !t.browser
	phases, poll := t.Filter.shows("phases") && detailed, t.Filter.shows("phases") || t.Filter.shows("poll")
	switch {
	case e.Type == Iteration && phases:
		t.showPath()
		t.lead = fmt.Sprintf("iteration %d", e.Iteration)
	case e.Type == Phase && phases && t.Filter.unfolded && e.Phase != OutsideLoop:
		t.showPath()
		t.path = append(t.path, e.Phase)
	case e.Type == Phase && phases && e.Phase != OutsideLoop && !isInternal(e.Phase):
		t.path = append(t.path, e.Phase)
	case e.Type == Poll && poll && e.Timeout != 0:
		t.asleepSince, t.timeout = e.Time, describeTimeout(e.Timeout)
		t.annotatePoll("waiting, " + t.timeout)
	case e.Type == Wake && t.asleepSince != 0:
		t.asleepSince = 0
		if woken := fmt.Sprintf("woken by %s after %s", e.Text, e.Duration); len(t.path) == 0 {
			t.path = append(t.path, woken) // the wait was long enough to get a line
		} else {
			t.annotatePoll(t.timeout + ", " + woken)
		}
	case e.Type == Wake && poll && e.Text != wokenByTimeout:
		t.annotatePoll("no wait, found " + e.Text)
	case e.Type == Wake && poll && detailed:
		t.annotatePoll("no wait")
	case e.Type == Frame && (t.Filter.shows("phases") || t.Filter.shows("frames")):
		t.showPath()
		line := t.paint(bold, fmt.Sprintf("frame %d", e.Frame))
		if e.Dropped > 0 {
			line += t.paint(red, ", after "+Count(e.Dropped, "dropped frame"))
		}
		t.line(line)
	}
}

// isInternal reports whether no script can have a callback in one of Node's phases.
func isInternal(phase string) bool { return phase == "idle" || phase == "prepare" }

func describeTimeout(timeout Micros) string {
	if timeout < 0 {
		return "no timeout"
	}
	return fmt.Sprintf("timeout %d ms", timeout/1000)
}

func (t *threadText) annotatePoll(note string) {
	if last := len(t.path) - 1; last >= 0 && strings.HasPrefix(t.path[last], "poll") {
		t.path = t.path[:last]
	}
	t.path = append(t.path, "poll ("+note+")")
}

func (t *threadText) showPath() {
	if len(t.path) == 0 {
		return
	}
	lead := t.paint(dim, "  → ")
	if t.lead != "" {
		lead = t.paint(bold, t.lead) + t.paint(dim, ": ")
	}
	t.line(lead + t.paint(dim, strings.Join(t.path, " → ")))
	t.lead, t.path = "", t.path[:0]
}

func (t *threadText) writeSummary(e *Event) {
	s := e.Summary
	if s.Callbacks == 0 { // the thread was stuck, and left no account
		t.line(t.paint(bold, fmt.Sprintf("exit %d", s.Status)) + ": " + e.Text)
		return
	}
	t.line(t.paint(bold, fmt.Sprintf("exit %d", s.Status)) + fmt.Sprintf(": %s, after %s and %s",
		printable(e.Text), Count(s.Iterations, "iteration"), Count(s.Callbacks, "callback")))
	var parts []string
	for _, phase := range s.Phases {
		// Phases with no callbacks cost only what tracing them does.
		if phase.Time >= 10 && (t.browser || !isInternal(phase.Phase)) || t.Filter.unfolded {
			parts = append(parts, fmt.Sprintf("%s %s", phase.Phase, phase.Time))
		}
	}
	t.line(t.paint(dim, "  time per phase: "+strings.Join(parts, ", ")))
	if t.tally.count > 0 {
		t.line("  " + t.tally.String())
	} else if !t.Filter.ShowsAll() && t.Filter.shows("requests") {
		t.line("  no requests or tests were recorded")
	}
	if s.Frames > 0 {
		t.line(fmt.Sprintf("  %s, %d dropped", Count(s.Frames, "frame"), s.Dropped))
	}
	t.line(t.paint(dim, fmt.Sprintf("  asleep %s, utilization %.0f%%", s.Idle, 100*s.Utilization)))
}
