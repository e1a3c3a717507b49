package timing

// A Schedule while it is being followed.

import (
	"math"
	"slices"
	"time"
)

const never = time.Duration(math.MaxInt64)

type key struct {
	effect Effect
	step   Name
}

type plan struct {
	schedule   Schedule
	departures map[key]Departure
	// met has an entry for each name in the schedule. It is true once that has come
	// up on any thread: a departure's step has been made, or an awaited step has run.
	met map[Name]bool
}

func newPlan(schedule Schedule) *plan {
	p := &plan{schedule: schedule, departures: map[key]Departure{}, met: map[Name]bool{}}
	for _, departure := range schedule {
		p.departures[key{departure.Effect, departure.Step}] = departure
		p.met[departure.applied()], p.met[departure.Until] = false, false
	}
	return p
}

// applied is the name under which threads tell each other that the departure has fitted.
func (d Departure) applied() Name { return d.Step.with(string(d.Effect)) }

func (p *plan) unfit() Schedule {
	return slices.DeleteFunc(slices.Clone(p.schedule), func(d Departure) bool {
		return d.Effect == Random || d.Effect == Took || p.met[d.applied()]
	})
}

func (d *Director) meet(name Name) {
	if met, matters := d.plan.met[name]; matters && !met {
		d.plan.met[name], d.news.Met = true, append(d.news.Met, name)
	}
}

// departure returns what the schedule does to a step.
func (d *Director) departure(effect Effect, step Name) (Departure, bool) {
	departure, ok := d.plan.departures[key{effect, step}]
	if ok {
		d.meet(departure.applied())
	}
	return departure, ok
}

// held reports whether a step that could have run at due must still wait.
func (d *Director) held(step Name, due time.Duration) bool {
	hold, ok := d.departure(Hold, step)
	return ok && !d.plan.met[hold.Until] && d.awaits(due+hold.Delay())
}

// awaits reports whether a time is still to come, and then sees to it that the thread wakes for it.
func (d *Director) awaits(deadline time.Duration) bool {
	if deadline > d.now {
		d.news.Deadline = min(d.news.Deadline, deadline)
	}
	return deadline > d.now
}

// standStill stops the thread for a Stall or a Pause. Other threads go on.
func (d *Director) standStill(effect Effect, step Name) {
	if stall, ok := d.departure(effect, step); ok {
		d.sleep(stall.Delay(), func() bool { return d.plan.met[stall.Until] })
	}
}
