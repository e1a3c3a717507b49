package races

// Reads a run for the departures that are worth trying, and rates each.

import (
	"fmt"
	"slices"
	"sort"
	"time"

	"minijs/conformance/internal/timing"
	"minijs/host/trace"
)

// How promising a reason to depart is.
const (
	forSharedFile   = 10
	forSharedThing  = 8
	forTimeout      = 8 // a timer that was cleared in time
	forCut          = 6
	forSharedServer = 5
	forLaterTimer   = 2
	forNeighbour    = 1
	forNoReason     = 0.4
	// forTools scales the promise of a step that no line of the user's has led to, such as a test runner's.
	forTools = 0.03
)

// slack is added to a delay that must reach another step.
const slack = 3 * time.Millisecond

// A move is a departure, with what the planner needs to know of it.
type move struct {
	timing.Departure
	promise float64
	// from and to are the indexes of the steps whose order it may change.
	from, to int
	// kind is the same for moves that do the same between the same lines.
	kind string
	// anyLength lets the planner pick a delay of up to Amount.
	anyLength bool
	tried     int
}

type moveFinder struct {
	*history
	budget time.Duration
	moves  []*move
	known  map[timing.Departure]*move
}

// movesOf lists the moves of a run that add at most budget.
func movesOf(h *history, budget time.Duration) []*move {
	f := &moveFinder{history: h, budget: budget, known: map[timing.Departure]*move{}}
	for c := range h.conflicts() {
		f.addConflict(c)
	}
	for _, timer := range h.cancelled {
		if canceller := h.named[timer.Canceller]; canceller != nil {
			f.addFlip(canceller, timer, forTimeout)
		}
	}
	timers := slices.DeleteFunc(slices.Clone(h.steps), func(n *node) bool { return n.Class != timing.Timer })
	for _, n := range h.steps {
		for len(timers) > 0 && timers[0].index <= n.index {
			timers = timers[1:]
		}
		f.addRivals(n, timers, forLaterTimer)
		f.addRivals(n, h.steps[n.index+1:], forNeighbour)
		f.addLone(n)
	}
	return f.moves
}

func (f *moveFinder) addConflict(c conflict) {
	promise := float64(forSharedThing)
	switch c.earlier.Kind {
	case "file":
		promise = forSharedFile
	case "server":
		promise = forSharedServer
	}
	if c.overtakes() {
		f.add(timing.Departure{Effect: timing.Early}, c.laterStep, nil, promise)
	} else {
		f.addFlip(c.earlierStep, c.laterStep, promise)
	}
}

// addRivals lets n lose against the first few of later that it does not cause.
func (f *moveFinder) addRivals(n *node, later []*node, promise float64) {
	const rivals, considered = 3, 50
	found := 0
	for _, rival := range later[:min(len(later), considered)] {
		if found < rivals && !n.causes(rival) {
			found++
			f.addDelay(n, rival, promise/float64(found))
		}
	}
}

// addFlip makes first come after second, by delaying the nearest of its causes that can be.
func (f *moveFinder) addFlip(first, second *node, promise float64) {
	for n := first; n != nil && !n.causes(second); n = n.parent {
		if f.addDelay(n, second, promise) {
			return
		}
		promise /= 2
	}
}

// addDelay delays n until rival has run. It reports whether that can be done without stalling rival too.
func (f *moveFinder) addDelay(n, rival *node, promise float64) (exactly bool) {
	departure := timing.Departure{Effect: timing.Hold, Until: rival.Name}
	switch {
	case n.Class == timing.Work || n.Class == timing.Delivery:
	case n.Thread != rival.Thread:
		departure.Effect = timing.Stall
	default:
		gap := max(rival.Time, rival.Due) - n.Time + time.Millisecond
		if n.Class == timing.Timer {
			f.add(timing.Departure{Effect: timing.Pause, Amount: milliseconds(gap)}, n, rival, promise/2)
		}
		if n.parent != nil && n.parent.Class != timing.Work {
			f.add(timing.Departure{Effect: timing.Stall, Amount: milliseconds(gap)}, n.parent, rival, promise/2)
		}
		return false
	}
	needed := max(rival.Time, rival.Due) - n.Due
	if needed > f.budget {
		return true
	}
	departure.Amount = milliseconds(min(needed+slack, f.budget))
	f.add(departure, n, rival, promise)
	// What follows from rival may have to come first too.
	departure.Until = 0
	f.add(departure, n, rival, promise*0.8)
	return true
}

// addLone adds the moves that need no rival.
func (f *moveFinder) addLone(n *node) {
	long := timing.Departure{Effect: timing.Stall, Amount: milliseconds(f.budget)}
	if n.Class == timing.Work {
		f.add(timing.Departure{Effect: timing.Early}, n, nil, forNoReason)
	} else if n.index == 0 {
		return // nothing has begun that a stall could be late for
	} else if m := f.add(long, n, nil, forNoReason/2); m != nil {
		m.anyLength, m.to = true, n.index
	}
	if long.Effect = timing.Hold; n.Class == timing.Timer {
		long.Effect = timing.Pause
	}
	if n.Class != timing.Callback {
		if m := f.add(long, n, nil, forNoReason); m != nil {
			m.anyLength = true
		}
	}
	if n.Source != nil {
		for i, length := range n.Source.Cuts {
			f.add(timing.Departure{Effect: timing.Cut, Amount: length}, n, nil, forCut/(1+float64(i)/2))
		}
	}
}

func (f *moveFinder) add(departure timing.Departure, n, rival *node, promise float64) *move {
	departure.Step = n.Name
	if len(n.Stack) == 0 && n.What != "main" {
		promise *= forTools
	}
	if delay := departure.Delay(); delay > f.budget || delay == 0 && departure.Effect != timing.Cut && departure.Effect != timing.Early {
		return nil
	}
	if m := f.known[departure]; m != nil {
		m.promise = max(m.promise, promise)
		return m
	}
	m := &move{Departure: departure, promise: promise, from: n.index, kind: fmt.Sprint(departure.Effect, departure.Until == 0, n.What, siteOf(n))}
	m.to = sort.Search(len(f.steps), func(i int) bool { return f.steps[i].Time > n.Time+departure.Delay() })
	if rival != nil {
		m.kind += fmt.Sprint(rival.What, siteOf(rival))
		if departure.Until != 0 && rival.Class != timing.Cancelled {
			m.to = rival.index
		}
	}
	f.moves, f.known[departure] = append(f.moves, m), m
	return m
}

func siteOf(n *node) []trace.Site { return n.Stack[:min(len(n.Stack), 1)] }

// milliseconds rounds up.
func milliseconds(d time.Duration) int { return int((d + time.Millisecond - 1) / time.Millisecond) }
