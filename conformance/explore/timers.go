package explore

// The choices of when timers fall due.

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"minijs/host/trace"
)

// A timer is a timeout that has yet to run.
type timer struct {
	*trace.Task
	due   time.Duration
	start timerStart
}

// A timerStart is the choice of when a timer started, if there was one.
type timerStart struct {
	*choice
	// earliestDue is the deadline without a pause, and rivals the others near it then.
	earliestDue time.Duration
	rivals      []time.Duration
}

func delayOf(task *trace.Task) time.Duration { return time.Duration(task.Delay) * time.Microsecond }

func (d *Director) followImmediate(event trace.Type, task *trace.Task) {
	d.immediates = slices.DeleteFunc(d.immediates, func(other *trace.Task) bool { return other.ID == task.ID })
	if event == trace.Schedule {
		d.immediates = append(d.immediates, task)
	}
}

func (d *Director) followTimer(event trace.Type, task *trace.Task) {
	var old *timer
	if at := slices.IndexFunc(d.timers, func(t *timer) bool { return t.ID == task.ID }); at >= 0 {
		old = d.timers[at]
		d.timers = slices.Delete(d.timers, at, at+1)
	}
	switch {
	case event == trace.Schedule, event == trace.Rearm && task.Name != "setInterval":
		d.addTimer(task, d.chooseStart(task))
	case event == trace.Enter && old != nil:
		d.judgeStart(old)
		if task.Name == "setInterval" { // whose next run counts from the start of this one
			d.addTimer(task, timerStart{})
		}
	case event == trace.Rearm && old != nil:
		d.insertTimer(old)
	}
}

func (d *Director) addTimer(task *trace.Task, start timerStart) {
	d.insertTimer(&timer{task, d.millisecond() + delayOf(task), start})
}

// insertTimer keeps d.timers in order of deadline.
func (d *Director) insertTimer(t *timer) {
	d.timers = slices.Insert(d.timers, d.countDueBy(t.due), t)
}

func (d *Director) countDueBy(deadline time.Duration) int {
	count, _ := slices.BinarySearchFunc(d.timers, deadline+1, func(t *timer, due time.Duration) int { return cmp.Compare(t.due, due) })
	return count
}

// rivalOf returns something that could run before t if timing were a little
// different. Timers of one duration are no rivals: they keep their order.
func (d *Director) rivalOf(t *timer) *trace.Task {
	if len(d.immediates) > 0 {
		return d.immediates[0]
	}
	if len(d.pool.jobs) > 0 {
		return d.pool.jobs[0].task
	}
	for _, other := range d.timers {
		if other.due > max(t.due, d.millisecond())+slack {
			break
		}
		if other.Delay != t.Delay {
			return other.Task
		}
	}
	return nil
}

// chooseStart lets time pass before a timer reads the clock: option n is n ms.
func (d *Director) chooseStart(task *trace.Task) timerStart {
	due := d.millisecond() + delayOf(task)
	start := timerStart{earliestDue: due}
	options := []Option{option("no time passes before "+task.Describe()+" starts", task)}
	// A timer due much sooner still counts: it may repeat, or start another.
	for pause := time.Millisecond; pause <= slack && len(d.timers) > 0 && d.timers[0].due <= due+slack; pause += time.Millisecond {
		other := d.timers[max(d.countDueBy(due+pause)-1, 0)]
		options = append(options, option(fmt.Sprintf("%d ms passes between the starts of %s and %s",
			pause.Milliseconds(), other.Describe(), task.Describe()), other.Task, task).taking(pause))
	}
	var picked int
	picked, start.choice = d.choose(options, false)
	d.now += time.Duration(picked) * time.Millisecond
	start.rivals = d.deadlinesNear(due)
	return start
}

// judgeStart runs as t fires. The pauses that matter would have put its deadline
// level with another's, or just behind it.
func (d *Director) judgeStart(t *timer) {
	if t.start.choice == nil || d.rivalOf(t) == nil {
		return
	}
	for _, due := range slices.Concat(t.start.rivals, d.deadlinesNear(t.start.earliestDue)) {
		level := int((due - t.start.earliestDue).Milliseconds())
		for pause := level; pause <= level+1 && pause < len(t.start.Options); pause++ {
			t.start.Options[pause].Matters = true
		}
	}
}

// deadlinesNear returns the deadlines from due until slack after it.
func (d *Director) deadlinesNear(due time.Duration) (deadlines []time.Duration) {
	for deadline := due; deadline <= due+slack; deadline += time.Millisecond {
		if d.countDueBy(deadline) > d.countDueBy(deadline-1) {
			deadlines = append(deadlines, deadline)
		}
	}
	return deadlines
}

// nearTimers returns, for each deadline that a pause could reach, its first timer.
func (d *Director) nearTimers() (near []*timer) {
	reached := d.millisecond()
	for _, t := range d.timers {
		if t.due > d.millisecond()+slack {
			break
		}
		if t.due > reached {
			near, reached = append(near, t), t.due
		}
	}
	return near
}

// beforeTimers lets time pass before the timers phase reads the clock.
func (d *Director) beforeTimers() {
	near := d.nearTimers()
	if len(near) == 0 {
		return
	}
	options, matters := []Option{option(near[0].Describe()+" is not yet due in this timers phase", near[0].Task)}, false
	for _, t := range near {
		text := fmt.Sprintf("%d ms passes before the timers phase, so %s is due", (t.due - d.millisecond()).Milliseconds(), t.Describe())
		if rival, pause := d.rivalOf(t), t.due-d.millisecond(); rival == nil {
			options = append(options, option(text, t.Task).taking(pause))
		} else {
			options, matters = append(options, option(text+" while "+rival.Describe()+" is pending", t.Task, rival).taking(pause)), true
		}
	}
	// Without rivals it still matters behind a due timer, which may make one, and
	// in a loop that is about to end without its unref'd timers.
	matters = matters || d.timers[0].due <= d.millisecond() || !d.loop.Alive()
	if picked, _ := d.choose(options, matters); picked > 0 {
		d.now = near[picked-1].due
	}
}
