package trace

// The warnings: a blocked or starving loop, and a timer that races an immediate.

import (
	"fmt"
	"slices"
	"time"

	"minijs/libuv"
)

// The codes of warnings.
const (
	blocked    = "blocked"
	starvation = "starvation"
	fullPool   = "pool"
	race       = "race"
	longTask   = "longtask"
)

const (
	// blockLimit is how long a callback, or a drain, may hold the loop.
	blockLimit Micros = 50_000
	// floodSize is how many ticks and microtasks it takes to call a drain starvation.
	floodSize = 100
	// poolWaitLimit spares waits that cost no more than the trip itself.
	poolWaitLimit Micros = 1_000
	// zeroDelay is the least delay that a timer can have.
	zeroDelay Micros = 1_000
)

// troubleWatch holds what the warnings need to remember.
type troubleWatch struct {
	// The drain in progress.
	drainStart, nextReport Micros
	ticks, microtasks      int
	// wantedSince is when the loop began, or before that got its first timer or immediate.
	wantedSince Micros
	// slowest is the longest run since the last phase began.
	slowest     run
	slowestTook Micros

	// The script's own, still to run.
	zeroTimers, immediates []*Task

	reported map[complaint]bool
}

// A complaint identifies a warning that is worth giving only once.
type complaint struct {
	code          string
	first, second Site
}

func (w *troubleWatch) isNews(code string, first, second *Task) bool {
	c := complaint{code: code}
	if first.At != nil {
		c.first = *first.At
	}
	if second != nil {
		c.second = *second.At
	}
	if w.reported == nil {
		w.reported = map[complaint]bool{}
	}
	isNew := !w.reported[c]
	w.reported[c] = true
	return isNew
}

// racersKept bounds the search for races, which needs only one of each side.
const racersKept = 8

func (w *troubleWatch) scheduled(task *Task) {
	if w.wantedSince == 0 && (task.Kind == Timer || task.Kind == Immediate) && !task.Builtin {
		w.wantedSince = now()
	}
	switch {
	case task.At == nil, task.Builtin:
	case task.Name == "setTimeout" && task.Delay <= zeroDelay && len(w.zeroTimers) < racersKept:
		w.zeroTimers = append(w.zeroTimers, task)
	case task.Kind == Immediate && len(w.immediates) < racersKept:
		w.immediates = append(w.immediates, task)
	}
}

func (w *troubleWatch) settled(task *Task) {
	if task.Kind == Timer || task.Kind == Immediate {
		same := func(other *Task) bool { return other == task }
		w.zeroTimers, w.immediates = slices.DeleteFunc(w.zeroTimers, same), slices.DeleteFunc(w.immediates, same)
	}
}

func (r *Recorder) warn(code string, task *Task, text string) {
	r.emit(Event{Type: Warning, Code: code, Text: text, Task: *task})
}

// warnOfRun warns of a run that took too long, and adds the line on which it was busy.
func (r *Recorder) warnOfRun(code string, slow *run, text string) {
	event := Event{Type: Warning, Code: code, Text: text, Run: slow.number, Task: *slow.task}
	event.Request = slow.busiest.number()
	if event.Busy, event.Stack = r.busy.during(slow.number); event.Busy != nil {
		event.Text += ", busy at " + event.Busy.inFunction()
		if r.withSources(event.Stack, nil); slow.busiest != nil {
			slow.busiest.busy = event.Busy
		}
	}
	r.emit(event)
}

func (r *Recorder) warnBlocked(slow *run, took Micros) {
	if request := slow.busiest; request != nil {
		r.warnOfRun(blocked, slow, fmt.Sprintf("%s blocked the loop for %s in #%d", describeRequest(request.id, request.name), took, slow.number))
	} else {
		r.warnOfRun(blocked, slow, fmt.Sprintf("%s blocked the loop for %s", slow.describe(), took))
	}
}

// watchPhase finds the race: a timers phase that comes before an immediate's
// check phase runs a zero timer only if its millisecond has passed.
func (r *Recorder) watchPhase(phase libuv.Phase) {
	w := &r.trouble
	w.ticks, w.microtasks, w.slowestTook = 0, 0, 0
	if w.wantedSince == 0 {
		w.wantedSince = r.clock.since
	}
	if phase != libuv.PhaseTimers || len(w.zeroTimers) == 0 || len(w.immediates) == 0 {
		return
	}
	if timer, immediate := w.zeroTimers[0], w.immediates[0]; w.isNews(race, timer, immediate) {
		r.warn(race, timer, fmt.Sprintf("%s races %s: the timer is first only if 1 ms has passed by now",
			timer.Describe(), immediate.Describe()))
	}
}

// LongTask records that a browser task, with its microtasks, has just taken too long.
func (r *Recorder) LongTask(took time.Duration) {
	if slowest := r.trouble.slowest; slowest.task != nil {
		r.warnOfRun(longTask, &slowest, fmt.Sprintf("long task: %s, of which %s in %s", micros(took), r.trouble.slowestTook, slowest.describe()))
	}
}

func (r *run) describe() string {
	text := fmt.Sprintf("#%d %s", r.number, r.task.Describe())
	if r.called != nil {
		text += " → " + r.called.callee()
	}
	return text
}

func (r *Recorder) watchDuration(ended *run, at Micros) {
	w := &r.trouble
	if took := at - ended.started; took >= w.slowestTook {
		w.slowest, w.slowestTook = *ended, took
	}
	// A program that is still loading keeps nothing waiting.
	if took := at - max(ended.started, w.wantedSince); took > blockLimit && w.wantedSince != 0 && !r.session.Browser {
		r.warnBlocked(ended, took)
	}
	if w.ticks+w.microtasks == 0 {
		w.drainStart, w.nextReport = ended.started, blockLimit
	}
	switch ended.task.Kind {
	case Tick:
		w.ticks++
	case Microtask:
		w.microtasks++
	default:
		w.ticks, w.microtasks = 0, 0
	}
	if lasted := at - w.drainStart; lasted > w.nextReport && w.ticks+w.microtasks >= floodSize && ended.task != &promiseStep {
		w.nextReport = max(4*lasted, 1_000_000)
		r.warn(starvation, ended.task, fmt.Sprintf("the loop is starving: %s in %s so far, most lately %s",
			countDrained(w.ticks, w.microtasks), lasted, ended.task.Describe()))
	}
}

func countDrained(ticks, microtasks int) string {
	switch {
	case ticks == 0:
		return Count(microtasks, "microtask")
	case microtasks == 0:
		return Count(ticks, "tick")
	}
	return Count(ticks, "tick") + " and " + Count(microtasks, "microtask")
}
