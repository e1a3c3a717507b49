package trace

// The lines of a text trace that are about callbacks.

import (
	"fmt"
	"strings"
)

const (
	// drainShown is how many of one drain's silent callbacks get a line each.
	drainShown = 12
	// calleesShown is how many of the functions that one callback calls are named.
	calleesShown = 3
	// heldLimit is the most output, in bytes, that waits for its callback's line.
	heldLimit = 1 << 20
	// stillRunning stands for the duration of a callback that has not ended.
	stillRunning Micros = -1
)

// A threadText writes one thread's part of a text trace. It is always a little
// behind, because a line depends on what comes next.
type threadText struct {
	*text
	prefix  string
	browser bool

	// path is the phases since the last line, and lead what starts their line.
	lead string
	path []string
	// asleepSince is 0 unless poll is waiting, with the timeout.
	asleepSince Micros
	timeout     string

	// call is the outermost running callback.
	call    *Event
	shown   bool
	spoke   bool // it printed
	callees []string
	held    strings.Builder
	folded  fold
	// drained counts the callbacks of the current drain that got a line.
	drained int

	// after holds the lines that follow the running callback's own, and its output.
	after []string
	tally requestTally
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
	case Iteration, Phase, Poll, Wake, Frame:
		t.writeLoop(e)
	case Enter:
		if t.call == nil {
			call := *e
			t.call, t.shown, t.spoke, t.callees = &call, false, false, t.callees[:0]
		}
	case Leave:
		if t.call != nil && t.call.Run == e.Run {
			t.leave(e)
		}
	case Call:
		if len(t.callees) < calleesShown {
			t.callees = append(t.callees, e.callee())
		} else if len(t.callees) == calleesShown {
			t.callees = append(t.callees, "…")
		}
	case RequestStart, Switch:
		if t.call != nil && (e.Kind == Served || t.call.Request == 0) {
			t.call.Request = e.Request
		}
	case RequestEnd:
		if t.tally.add(e); t.Filter.shows("requests") {
			t.follow(t.requestLine(e))
		}
	case Uncaught:
		if t.spoke = true; len(e.Chain) > 0 {
			t.follow(t.chainLines(e)...)
		}
	case Output:
		t.spoke = true
		if t.Transcript {
			t.hold(t.prefix + e.Text)
		}
	case Job:
		if t.Filter.shows("pool") {
			t.catchUp()
			t.line(t.paint(dim, fmt.Sprintf("       pool      %-34s waited %s, ran %s on thread %d", e.Describe(), e.Wait, e.Duration, e.PoolThread)))
		}
	case Warning:
		t.catchUp()
		t.line(t.paint(red, "warning: "+printable(e.Text)))
	case Exit:
		t.showCall(stillRunning)
		t.showAfter()
		t.catchUp()
		t.writeSummary(e)
	}
}

// follow writes lines once the running callback has ended.
func (t *threadText) follow(lines ...string) {
	if t.after = append(t.after, lines...); t.call == nil {
		t.showAfter()
	}
}

func (t *threadText) showAfter() {
	for _, line := range t.after {
		t.catchUp()
		t.line(line)
	}
	t.after = t.after[:0]
}

// catchUp writes the folded callbacks and phases that precede the next line.
func (t *threadText) catchUp() {
	t.showPath()
	t.showFold()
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
	isRuntimes := call.Builtin && len(t.callees) == 0
	folds := call.Kind.drains() && !t.Filter.unfolded && !t.spoke && !e.Threw && (isRuntimes || t.drained >= drainShown)
	switch {
	case !t.Filter.showsCallbacks(call.Kind):
		t.showCall(e.Duration)
	case t.shown:
		t.line(t.paint(dim, fmt.Sprintf("       #%d%s ended after %s", call.Run, t.takeCallees(), e.Duration)))
	case folds && e.Duration <= blockLimit:
		t.folded.add(call.Kind, isRuntimes, e.Duration)
	default:
		t.showCall(e.Duration)
	}
	if e.Threw && t.Filter.showsCallbacks(call.Kind) {
		t.line(t.paint(red, fmt.Sprintf("       #%d threw", call.Run)))
	}
	t.call = nil
	t.showAfter()
}

func (f *fold) add(kind Kind, isRuntimes bool, took Micros) {
	if kind == Tick {
		f.ticks++
	} else {
		f.microtasks++
	}
	f.took += took
	f.hasScripts = f.hasScripts || !isRuntimes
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

func (t *threadText) takeCallees() (text string) {
	if len(t.callees) > 0 {
		text = " → " + strings.Join(t.callees, ", ")
	}
	t.callees = t.callees[:0]
	return text
}

func (t *threadText) callLine(call *Event, took Micros) string {
	label, origin, duration := call.Label(), "", "running"
	if call.Kind == Timer {
		label += fmt.Sprintf(" %d ms", call.Delay/1000)
	}
	label += t.takeCallees()
	if call.At != nil {
		origin = "from " + call.At.String() + " "
	}
	if call.Parent != 0 {
		origin += fmt.Sprintf("in #%d %s", call.Parent, printable(call.ParentName))
	}
	if call.Resolver != 0 {
		origin += fmt.Sprintf(", resolved by #%d %s", call.Resolver, printable(call.ResolverName))
	}
	if took != stillRunning {
		duration = took.String()
	}
	return fmt.Sprintf("%s %s %-34s %s", t.paint(dim, fmt.Sprintf("%6s", fmt.Sprintf("#%d", call.Run))),
		t.paint(styleOf(call.Kind), fmt.Sprintf("%-9s", call.Kind)), label, t.paint(dim, fmt.Sprintf("%-38s %8s", origin, duration))) + t.worksFor(call.Request)
}
