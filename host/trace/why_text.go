package trace

// Puts the answer to --why into words.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

func (q *inquiry) explain(browser bool) string {
	reasons := slices.DeleteFunc([]string{q.whom(), q.origin(), q.readiness(), q.turn(browser), q.delay()}, func(line string) bool { return line == "" })
	text := q.heading() + "\n  " + strings.Join(reasons, "\n  ") + "\n"
	if len(q.chain) > 1 {
		text += "The callbacks that led to it, latest first:\n" + strings.Join(describeChain(q.chain), "\n") + "\n"
	}
	return text
}

func (q *inquiry) heading() string {
	run := q.enter
	text := fmt.Sprintf("#%d %s %s", run.Run, printable(string(run.Kind)), run.Label())
	if q.call != nil {
		text += " → " + q.call.callee()
	}
	text += " ran at " + run.Time.precise()
	if run.Thread != 0 {
		text += fmt.Sprintf(" in worker %d", run.Thread)
	}
	switch {
	case run.Phase == OutsideLoop:
		text += ", outside the loop"
	case q.iteration == 0:
		text += ", in the " + printable(run.Phase) + " phase before the first iteration"
	default:
		text += fmt.Sprintf(", in the %s phase of iteration %d", printable(run.Phase), q.iteration)
	}
	switch {
	case q.leave == nil:
		return text + ". The trace ends before it does."
	case q.leave.Threw:
		return text + ", and threw after " + q.leave.Duration.String() + "."
	}
	return text + ", and took " + q.leave.Duration.String() + "."
}

func (q *inquiry) whom() string {
	if q.request == nil {
		return ""
	}
	return "It worked for " + describeRequest(q.request.Request, q.request.Name) + "."
}

func (q *inquiry) origin() string {
	run, text := q.enter, "It was scheduled"
	if q.queued == nil || run.Kind == Script {
		return ""
	}
	if run.At != nil {
		text += " at " + run.ownSite().String()
	}
	if run.Parent != 0 {
		text += fmt.Sprintf(" in #%d %s", run.Parent, printable(run.ParentName))
	}
	if q.queued.Type == Rearm {
		text += ", and last set"
	}
	return text + fmt.Sprintf(", %s before it ran.", run.Time-q.queued.Time)
}

func (q *inquiry) readiness() string {
	switch run := q.enter; {
	case run.Resolver != 0:
		return fmt.Sprintf("Its promise was resolved by #%d %s.", run.Resolver, printable(run.ResolverName))
	case q.job != nil:
		text := fmt.Sprintf("Its job waited %s for a thread of the pool", q.job.Wait)
		if q.job.Text != "" {
			text += ", behind " + printable(q.job.Text) + ","
		}
		return text + fmt.Sprintf(" and ran for %s.", q.job.Duration)
	case run.Kind == Timer:
		return fmt.Sprintf("Its delay of %d ms had passed, by the loop's clock of whole milliseconds.", run.Delay/1000)
	case run.Phase == "poll" && q.wake != nil && run.listens():
		return fmt.Sprintf("Poll ended after %s, because of %s.", q.wake.Duration, printable(q.wake.Text))
	}
	return ""
}

// turn gives the rule by which the run's turn came.
func (q *inquiry) turn(browser bool) string {
	switch run := q.enter; {
	case run.Kind == Script:
		return "It is the program's start, which comes before any callback."
	case run.Kind == Tick && q.queuer != nil && q.queuer.Kind == Microtask:
		return "It was queued from inside a microtask, so the microtask drain finished first."
	case run.Kind == Tick && run.Microtasks > 0:
		return "Ticks come first after a callback, so it went ahead of " + Count(run.Microtasks, "waiting microtask") + "."
	case run.Kind == Tick:
		return "Ticks run after a callback, before the loop goes on."
	case run.Kind == Microtask:
		return "It was the oldest microtask, and that queue is emptied before the loop goes on."
	case run.Kind == Lifecycle:
		return "The runtime told the listeners of this event."
	case browser:
		return "It was the next of its kind when the loop came to that step."
	case run.Kind == Immediate:
		return "Immediates run in the check phase, which follows poll, in the order in which they were set."
	case run.Kind == Timer || run.Phase == "timers":
		return "Timers that are due run in the timers phase."
	case q.job != nil:
		return "The callbacks of jobs that are back from the pool run in poll."
	case run.Phase == "poll":
		return "Poll runs the callbacks of what is ready."
	}
	return "Such a callback runs when the loop comes to its phase."
}

// delay says what kept the run waiting once it was ready.
func (q *inquiry) delay() string {
	var counts []string
	if q.callbacks > 0 {
		counts = append(counts, Count(q.callbacks, "callback"))
	}
	if q.ticks+q.microtasks > 0 {
		counts = append(counts, countDrained(q.ticks, q.microtasks))
	}
	var text string
	ahead := strings.Join(counts, ", ")
	switch {
	case q.previous == nil:
		return ""
	case ahead == "":
		return fmt.Sprintf("The callback before it was #%d %s.", q.previous.Run, q.previous.Describe())
	case q.ready == 0:
		text = "Before it in the same drain came " + ahead
	default:
		text = fmt.Sprintf("It was ready for %s before it ran, behind %s", q.enter.Time-q.ready, ahead)
	}
	if q.longest == nil {
		return text + "."
	}
	text += fmt.Sprintf(". The longest was #%d %s, for %s of that.", q.longest.Run, cmp.Or(q.longestRequest, q.longest.Describe()), q.longestTook)
	if q.longestWarned != "" {
		text += "\n  warning: " + printable(q.longestWarned)
	}
	return text
}
