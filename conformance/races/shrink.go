package races

// Cuts a schedule down to the fewest departures, and each delay to the least that still counts.

import (
	"slices"
	"sort"
	"time"

	"minijs/conformance/internal/timing"
	"minijs/host/trace"
)

// shrinkTime bounds the shrinking, for programs that take long to run.
const shrinkTime = 45 * time.Second

// A finding is two runs that end differently, and whose timings are as close as we could get them.
type finding struct {
	// flipped ends unlike the first run, and neighbour like it.
	flipped, neighbour *run
	// needs is the least delay of each of flipped's departures that has one.
	needs map[timing.Name]time.Duration
}

type shrinker struct {
	*search
	*finding
	// wanted says which runs count as flipped.
	wanted   func(*run) bool
	deadline time.Time
	err      error
}

func (s *search) shrink(found *finding, wanted func(*run) bool) error {
	k := &shrinker{search: s, finding: found, wanted: wanted, deadline: time.Now().Add(shrinkTime)}
	found.needs = map[timing.Name]time.Duration{}
	k.dropDepartures()
	for at, departure := range found.flipped.schedule {
		if departure.Delay() > 0 {
			k.shorten(at)
		}
	}
	if time.Now().After(k.deadline) {
		s.report.note("Shrinking ran out of time, so a smaller timing may fail too.")
	}
	return k.err
}

// flips tries a schedule, and keeps its run as one side of the finding.
func (k *shrinker) flips(schedule timing.Schedule) bool {
	if k.err != nil || time.Now().After(k.deadline) {
		return false
	}
	k.progress("shrinking " + trace.Count(len(k.flipped.schedule), "departure"))
	var r *run
	if r, k.err = k.try(schedule); k.err != nil {
		return false
	}
	if k.wanted(r) {
		k.flipped = r
	} else {
		k.neighbour = r
	}
	return k.wanted(r)
}

// dropDepartures takes out ever smaller stretches, until no single departure can go.
func (k *shrinker) dropDepartures() {
	for size := (len(k.flipped.schedule) + 1) / 2; size > 0; {
		dropped := false
		for at := 0; at < len(k.flipped.schedule); {
			schedule := k.flipped.schedule
			if rest := slices.Delete(slices.Clone(schedule), at, min(at+size, len(schedule))); len(rest) > 0 && k.flips(rest) {
				dropped = true
			} else {
				at += size
			}
		}
		if size > 1 || !dropped {
			size = min(size/2, (len(k.flipped.schedule)+1)/2)
		}
	}
	if len(k.flipped.schedule) == 1 {
		k.neighbour = k.first
	}
}

// shorten looks for the one step that a delay must outlast, and failing that for its least length.
func (k *shrinker) shorten(at int) {
	departure := k.flipped.schedule[at]
	with := func(amount int, until timing.Name) bool {
		schedule := slices.Clone(k.flipped.schedule)
		schedule[at].Amount, schedule[at].Until = amount, until
		return k.flips(schedule)
	}
	due, outlasted := k.outlasted(departure)
	if i := sort.Search(len(outlasted), func(i int) bool { return with(departure.Amount, outlasted[i].Name) }); i < len(outlasted) {
		k.needs[departure.Step] = outlasted[i].Time - due
		if amount := milliseconds(outlasted[i].Time - due + slack); amount < departure.Amount {
			neighbour := k.neighbour
			with(amount, outlasted[i].Name)
			k.neighbour = neighbour
		}
		return
	}
	amount := 1 + sort.Search(departure.Amount-1, func(i int) bool { return with(i+1, 0) })
	k.needs[departure.Step] = time.Duration(amount) * time.Millisecond
}

// outlasted returns when a departure's delay began, and the steps that ran during it.
func (k *shrinker) outlasted(departure timing.Departure) (began time.Duration, steps []*timing.Step) {
	delayed, _ := k.stepOf(departure.Step)
	if delayed == nil || departure.Effect == timing.Pause {
		return 0, nil
	}
	for _, step := range k.flipped.Steps {
		if step.Name == delayed.Name || step.Time > delayed.Due+departure.Delay()+time.Millisecond {
			break
		}
		if step.Time > delayed.Due && step.Class != timing.Cancelled && (departure.Effect == timing.Hold || step.Thread != delayed.Thread) {
			steps = append(steps, step)
		}
	}
	return delayed.Due, steps
}

// stepOf finds a step in either run, since one may have ended before it.
func (f *finding) stepOf(name timing.Name) (*timing.Step, *run) {
	for _, r := range []*run{f.flipped, f.neighbour} {
		if step := r.Find(name); step != nil {
			return step, r
		}
	}
	return nil, nil
}
