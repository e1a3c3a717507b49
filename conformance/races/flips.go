package races

// Finds the two uses of one thing whose order best accounts for the difference between two runs.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"minijs/conformance/internal/timing"
)

// convincing is the rating from which no look into packages is needed.
const convincing = 105

// A flip is a conflict of one run that the other run does not have in that order.
type flip struct {
	conflict
	*history
	// failed says which run it is from.
	failed bool
	rating int
}

// A useKey finds a use again in another run, where files and ports may have other names.
type useKey struct {
	step             timing.Name
	kind, how, where string
}

func keyOf(use *timing.Use) useKey {
	key := useKey{use.Step, use.Kind, use.How, fmt.Sprint(use.Stack, use.Library)}
	if isMemory(use) {
		key.kind += use.Name
	}
	return key
}

// finderOf returns a function that finds in record the use that another run made, or nil.
func finderOf(record *timing.Record) func(*timing.Use) *timing.Use {
	uses, inAnyStep, steps := map[useKey]*timing.Use{}, map[useKey][]*timing.Use{}, historyOf(record).named
	for _, use := range slices.Backward(record.Uses) {
		key := keyOf(use)
		uses[key] = use
		key.step = 0
		inAnyStep[key] = append(inAnyStep[key], use)
	}
	return func(use *timing.Use) *timing.Use {
		key := keyOf(use)
		found, step := uses[key], steps[use.Step]
		if key.step = 0; found == nil && isMemory(use) && len(inAnyStep[key]) == 1 {
			return inAnyStep[key][0] // as when it follows whichever of two steps is the last
		}
		if found == nil && step != nil && isMemory(use) {
			// A run records no uses of what it never changed, or what only one step used. So this is a guess.
			return &timing.Use{Time: step.Time, Changes: use.Changes}
		}
		return found
	}
}

func isGuess(use *timing.Use) bool { return use.Step == 0 }

func isMemory(use *timing.Use) bool {
	return use.Kind == "variable" || use.Kind == "property" || use.Kind == "object" || use.Kind == "event"
}

func (f *finding) bestFlip() (best flip) {
	for _, pair := range [][2]*run{{f.flipped, f.neighbour}, {f.neighbour, f.flipped}} {
		h, elsewhere := historyOf(pair[0].Record), finderOf(pair[1].Record)
		for c := range h.conflicts() {
			candidate := flip{conflict: c, history: h, failed: pair[0].failed()}
			if candidate.rating = f.rate(candidate, elsewhere(c.earlier), elsewhere(c.later)); candidate.rating > best.rating {
				best = candidate
			}
		}
	}
	return best
}

// rate says how well a conflict explains the difference. earlier and later are its uses in the other run.
func (f *finding) rate(c flip, earlier, later *timing.Use) (rating int) {
	either := func(test func(here, there *timing.Use) bool) bool {
		return test(c.earlier, earlier) || test(c.later, later)
	}
	lacksFile, inPackage := c.failed && either(missesFile), c.earlier.Library != nil || c.later.Library != nil
	switch {
	case inPackage && isMemory(c.earlier) && !either(c.mattersInPackage):
		return 0
	case earlier != nil && later != nil && earlier.Time >= later.Time:
		rating = 80
	case earlier == nil && later != nil: // there, the later went ahead without the earlier
		rating = 70
	case later == nil && lacksFile: // it is what the failing run alone goes on to do
		rating = 25
	default:
		return 0
	}
	add := func(points int, when bool) {
		if when {
			rating += points
		}
	}
	add(15, lacksFile)
	add(25, either(seesOtherValue))
	add(30, c.earlier.Kind == "address" || c.earlier.Kind == "server" && earlier != nil)
	add(20, c.earlier.Kind == "file")
	add(20, !inPackage && (c.earlier.Kind == "file" || isMemory(c.earlier)))
	add(15, f.delaysOneSide(c))
	add(-30, either(func(_, there *timing.Use) bool { return there != nil && there.Changes && isGuess(there) }))
	add(-20, c.earlier.ID != c.later.ID)
	add(-20, isMemory(c.earlier) && c.earlier.Value != "" && c.earlier.Value == c.later.Value && c.earlier.Changes && c.later.Changes)
	add(-50, c.earlier.Kind == "event" && c.failed == c.earlier.Changes) // the failing run does not miss it
	add(-10, len(c.earlier.Stack) == 0 || len(c.later.Stack) == 0)
	add(-60, len(c.earlier.Stack) == 0 && len(c.later.Stack) == 0) // a test runner's own business
	return max(rating, 1)
}

func seesOtherValue(here, there *timing.Use) bool {
	return there != nil && (!here.Changes || here.Kind == "file") && here.Value != there.Value
}

func missesFile(here, there *timing.Use) bool {
	return here.Value == timing.Absent && (there == nil || there.Value != here.Value) &&
		slices.Contains([]string{"fs.rename", "fs.unlink", "fs.readFile"}, strings.TrimSuffix(here.How, "Sync"))
}

// mattersInPackage leaves out the many tables, pools and counters whose order makes no difference.
func (c flip) mattersInPackage(here, there *timing.Use) bool {
	counts := func(use *timing.Use) bool {
		return use.Changes && use.Library != nil && counting.MatchString(lineAt(*use.Library).Text)
	}
	return seesOtherValue(here, there) && (c.failed || !isGuess(there)) && !counts(c.earlier) && !counts(c.later)
}

var counting = regexp.MustCompile(`\+\+|--|[+-]= ?1\b`)

func (f *finding) delaysOneSide(c flip) bool {
	return slices.ContainsFunc(f.flipped.schedule, func(d timing.Departure) bool {
		delayed := c.named[d.Step]
		return delayed != nil && delayed.causes(c.earlierStep) != delayed.causes(c.laterStep)
	})
}
