package timing

// Follows the trace's events, to learn which step is running and what it stems from.

import (
	"maps"
	"slices"
	"time"

	"minijs/host/trace"
)

type stepper struct {
	tasks map[uint64]*task
	// newest is the task last scheduled, which the next pool job belongs to.
	newest *task
	// running holds the origins of the callbacks in progress.
	running []origin

	step       Name
	stepOrigin origin
	// delivering says that a job or an arrival has begun the step that callbacks now belong to.
	delivering bool
	// ranOwnCode says that the step has reached a line of the user's.
	ranOwnCode bool
}

// A task is a callback that has been scheduled.
type task struct {
	origin
	what      string
	name      Name
	runs      int
	born, due time.Duration
	isTimer   bool
}

func (t *task) nextRun() Name { return t.name.numbered(t.runs) }

func drains(kind trace.Kind) bool { return kind == trace.Tick || kind == trace.Microtask }

// Observe implements [host.Director].
func (d *Director) Observe(e *trace.Event) {
	switch e.Type {
	case trace.Schedule:
		d.schedule(e)
	case trace.Rearm:
		if t := d.tasks[e.ID]; t != nil {
			t.step, t.due = d.step, d.now+time.Duration(e.Delay)*time.Microsecond
		}
	case trace.Cancel:
		d.cancel(e.ID)
	case trace.Enter:
		d.enter(e)
	case trace.Call:
		d.noteOwnCode(e)
	case trace.Leave:
		d.running = d.running[:max(len(d.running)-1, 0)]
	case trace.Exit:
		d.abandonTimers()
		d.recorder.flush()
	}
}

func (d *Director) schedule(e *trace.Event) {
	t := &task{origin: d.here(e.Name), what: e.Name, isTimer: e.Kind == trace.Timer}
	d.tasks[e.ID], d.newest = t, t
	if !drains(e.Kind) {
		t.name = d.next(t.lineage, e.Name)
	}
	if t.isTimer {
		d.standStill(Pause, t.nextRun())
	}
	t.born, t.due = d.now, d.now+time.Duration(e.Delay)*time.Microsecond
}

// abandonTimers notes those that the thread's end has come in time for.
func (d *Director) abandonTimers() {
	for _, id := range slices.Sorted(maps.Keys(d.tasks)) {
		if t := d.tasks[id]; t.isTimer && t.due > d.now {
			d.cancel(id)
		}
	}
}

func (d *Director) cancel(id uint64) {
	if t := d.tasks[id]; t != nil && t.isTimer {
		step := t.describe(t.nextRun(), Cancelled)
		step.Canceller, step.Time, step.Thread = d.step, d.now, d.name
		d.recorder.add(entry{Step: step})
	}
	delete(d.tasks, id)
}

func (t *task) describe(name Name, class Class) *Step {
	return &Step{Name: name, Class: class, What: t.what, Place: t.Place, Parent: t.step, Born: t.born, Due: t.due}
}

func (d *Director) enter(e *trace.Event) {
	t := d.tasks[e.ID]
	switch {
	case t == nil: // one of the engine's own microtasks
		d.running = append(d.running, d.inherited())
		return
	case drains(e.Kind):
		delete(d.tasks, e.ID)
	case len(d.running) == 0 && !d.delivering:
		step := t.describe(t.nextRun(), Callback)
		if step.What = e.Name; e.Kind == trace.Timer {
			step.Class = Timer
		} else if step.Due = d.now; e.Kind == trace.Message {
			step.Parent = Name(d.process.latest.Load())
		}
		t.runs++
		d.begin(step, t.origin)
	case d.delivering: // a socket's task is older than the work that it now serves
		t.client = d.stepOrigin.client
	}
	d.running = append(d.running, t.origin)
	if e.IsScripts && e.Kind == trace.Microtask {
		d.noteOwnCode(e)
	}
}

// begin starts a step on the thread itself.
func (d *Director) begin(step *Step, from origin) {
	d.standStill(Stall, step.Name)
	d.step, d.stepOrigin, d.ranOwnCode = step.Name, from, false
	clear(d.uses.memory.touched)
	d.process.latest.Store(uint64(step.Name))
	d.take(step)
	d.recorder.flush() // in case it never returns
}

// deliver begins the step of a job's report or of an arrival.
func (d *Director) deliver(step *Step, from origin) {
	d.begin(step, from)
	d.delivering = true
}

// take notes that a step runs now.
func (d *Director) take(step *Step) {
	d.now += readCost
	step.Time, step.Thread = d.now, d.name
	if d.meet(step.Name); step.Name == d.settings.Mark {
		d.rt.Trace.MarkFlip(d.settings.Remark)
	}
	d.recorder.add(entry{Step: step})
}

func (d *Director) noteOwnCode(e *trace.Event) {
	if !d.ranOwnCode && e.At != nil && !inPackage(e.At.File) {
		d.ranOwnCode = true
		d.recorder.add(entry{Ran: &ran{d.step, d.original(*e.At)}})
	}
}
