package trace

import (
	"fmt"
	"strings"
)

const (
	// drainShown is how many of one drain's silent callbacks get a line each.
	drainShown = 12
	// heldLimit is the most output, in bytes, that waits for its callback's line.
	heldLimit = 1 << 20
	// stillRunning stands for the duration of a callback that has not ended.
	stillRunning Micros = -1
)

// A threadText writes one thread's part of a text trace. It is always a little
// behind, because a line depends on what comes next.
type threadText struct {
	*text
	prefix string

	// path is the phases since the last line, and lead what starts their line.
	lead  string
	path  []string
	slept bool

	// call is the outermost running callback.
	call   *Event
	shown  bool
	spoke  bool // it printed, or scheduled something of the script's
	held   strings.Builder
	folded fold
	// drained counts the callbacks of the current drain that got a line.
	drained int
}

// A fold sums up consecutive callbacks that get no line of their own.
type fold struct {
	ticks, microtasks int
	took              Micros
	hasScripts        bool
}

func (t *threadText) line(line string) { t.printLine(t.prefix + line) }

func (t *threadText) write(e *Event) {
	switch e.Type {
	case Iteration, Phase, Poll, Wake:
		t.writeLoop(e)
	case Enter:
		if t.call == nil {
			call := *e
			t.call, t.shown, t.spoke = &call, false, false
		}
	case Leave:
		if t.call != nil && t.call.Run == e.Run {
			t.leave(e)
		}
	case Schedule:
		t.spoke = t.spoke || t.call != nil && t.call.Builtin && !e.Builtin
	case Output:
		t.spoke = true
		if t.Transcript {
			t.hold(e.Text)
		}
	case Job:
		if t.Filter.shows("pool") {
			t.catchUp()
			t.line(t.paint(dim, fmt.Sprintf("       pool      %s waited %s, ran %s on thread %d", e.Describe(), e.Wait, e.Duration, e.PoolThread)))
		}
	case Warning:
		t.catchUp()
		t.line(t.paint(red, "warning: "+e.Text))
	case Exit:
		t.showCall(stillRunning)
		t.catchUp()
		t.writeSummary(e)
	}
}

func (t *threadText) writeLoop(e *Event) {
	t.showFold()
	t.drained = 0
	phases, poll := t.Filter.shows("phases"), t.Filter.shows("phases") || t.Filter.shows("poll")
	switch {
	case e.Type == Iteration && phases:
		t.showPath()
		t.lead = fmt.Sprintf("iteration %d", e.Iteration)
	case e.Type == Phase && phases && e.Phase != OutsideLoop:
		if t.Filter.unfolded {
			t.showPath()
		}
		t.path = append(t.path, e.Phase)
	case e.Type == Poll && poll:
		t.slept = e.Timeout != 0
		t.annotatePoll(describeTimeout(e.Timeout))
		if t.slept {
			t.showPath()
		}
	case e.Type == Wake && poll && t.slept:
		t.path = append(t.path, fmt.Sprintf("woken by %s after %s", e.Text, e.Duration))
	case e.Type == Wake && poll && e.Text != wokenByTimeout:
		t.annotatePoll("no wait, found " + e.Text)
	}
}

func describeTimeout(timeout Micros) string {
	switch {
	case timeout < 0:
		return "waits with no timeout"
	case timeout == 0:
		return "no wait"
	}
	return fmt.Sprintf("waits up to %d ms", timeout/1000)
}

func (t *threadText) annotatePoll(note string) {
	if last := len(t.path) - 1; last >= 0 && strings.HasPrefix(t.path[last], "poll") {
		t.path = t.path[:last]
	}
	t.path = append(t.path, "poll ("+note+")")
}

// catchUp writes the folded callbacks and phases that precede the next line.
func (t *threadText) catchUp() {
	t.showPath()
	t.showFold()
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

func (t *threadText) showFold() {
	f := t.folded
	if f.ticks+f.microtasks == 0 {
		return
	}
	t.folded = fold{}
	t.showPath()
	whose := " of the runtime's own"
	if f.hasScripts {
		whose = ", folded"
	}
	t.line(t.paint(dim, fmt.Sprintf("       … %s%s, %s", countDrained(f.ticks, f.microtasks), whose, f.took)))
}

func (t *threadText) hold(output string) {
	t.held.WriteString(output)
	if t.call == nil || t.shown || t.held.Len() > heldLimit {
		t.showCall(stillRunning)
	}
}

func (t *threadText) leave(e *Event) {
	call := t.call
	folds := call.Kind.drains() && !t.Filter.unfolded && !t.spoke && !e.Threw && (call.Builtin || t.drained >= drainShown)
	switch {
	case !t.Filter.showsCallbacks(call.Kind):
		t.showCall(e.Duration)
	case t.shown:
		t.line(t.paint(dim, fmt.Sprintf("       #%d ended after %s", call.Run, e.Duration)))
	case folds && e.Duration <= blockLimit:
		t.folded.add(call, e.Duration)
	default:
		t.showCall(e.Duration)
	}
	if e.Threw && t.Filter.showsCallbacks(call.Kind) {
		t.line(t.paint(red, fmt.Sprintf("       #%d threw", call.Run)))
	}
	t.call = nil
}

func (f *fold) add(call *Event, took Micros) {
	if call.Kind == Tick {
		f.ticks++
	} else {
		f.microtasks++
	}
	f.took += took
	f.hasScripts = f.hasScripts || !call.Builtin
}

// showCall writes the running callback's line, unless it is out, and its output.
func (t *threadText) showCall(took Micros) {
	if call := t.call; call != nil && !t.shown && t.Filter.showsCallbacks(call.Kind) {
		t.catchUp()
		t.line(t.callLine(call, took))
		t.shown = true
		if t.drained++; !call.Kind.drains() {
			t.drained = 0
		}
	}
	if t.held.Len() > 0 {
		t.catchUp()
		t.printOutput(t.held.String())
		t.held.Reset()
	}
}

func (t *threadText) callLine(call *Event, took Micros) string {
	label, origin, duration := call.Label(), "", "running"
	if call.Kind == Timer {
		label += fmt.Sprintf(" %d ms", call.Delay/1000)
	}
	if call.At != nil {
		origin = call.At.String() + " "
	}
	if call.Parent != 0 {
		origin += fmt.Sprintf("in #%d %s", call.Parent, printable(call.ParentName))
	}
	if took != stillRunning {
		duration = took.String()
	}
	return fmt.Sprintf("%s %s %-26s %s", t.paint(dim, fmt.Sprintf("%6s", fmt.Sprintf("#%d", call.Run))),
		t.paint(styleOf(call.Kind), fmt.Sprintf("%-9s", call.Kind)), label, t.paint(dim, fmt.Sprintf("%-28s %8s", origin, duration)))
}

func (t *threadText) writeSummary(e *Event) {
	s := e.Summary
	if s.Phases == nil {
		t.line(t.paint(bold, fmt.Sprintf("exit %d", s.Status)) + ": " + e.Text)
		return
	}
	t.line(t.paint(bold, fmt.Sprintf("exit %d", s.Status)) + fmt.Sprintf(": %s, after %s and %s",
		printable(e.Text), Count(s.Iterations, "iteration"), Count(s.Callbacks, "callback")))
	var parts []string
	for _, phase := range s.Phases {
		// Phases with no callbacks cost only what tracing them does.
		if phase.Time >= 10 && phase.Phase != "idle" && phase.Phase != "prepare" || t.Filter.unfolded {
			parts = append(parts, fmt.Sprintf("%s %s", phase.Phase, phase.Time))
		}
	}
	t.line(t.paint(dim, "  time per phase: "+strings.Join(parts, ", ")))
	t.line(t.paint(dim, fmt.Sprintf("  asleep %s, utilization %.0f%%", s.Idle, 100*s.Utilization)))
}
