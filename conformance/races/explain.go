package races

// Compares the failing run with the passing one, for the two uses of one thing whose order flipped.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"minijs/conformance/internal/timing"
	"minijs/host/trace"
)

// An Explanation says what raced.
type Explanation struct {
	// Shared is what the two sides have in common, in words. It is empty if nothing was seen.
	Shared string `json:"shared,omitempty"`
	// First comes before Second when the program passes, and not when it fails.
	First  *Side `json:"first,omitempty"`
	Second *Side `json:"second,omitempty"`
	// Departures says what it takes to change the outcome, and Delay the milliseconds that they add.
	Departures []string `json:"departures"`
	Delay      int      `json:"delayMs"`
	// FailsByDefault says that the departures make it pass.
	FailsByDefault bool `json:"failsByDefault,omitempty"`

	isCut bool
	// flip is the step at which the failing run goes wrong.
	flip timing.Name
}

// A Side is one of the two parties to a race.
type Side struct {
	// Does is what it does, and Callback the callback or job in which.
	Does     string `json:"does"`
	Callback string `json:"callback"`
	// Lines is the user's stack, innermost first, under the package's line if there is one.
	Lines []Line `json:"lines"`
}

// convincing is the rating from which no look into packages is needed.
const convincing = 105

func (s *search) explain(found *finding) *Explanation {
	s.progress("explaining")
	e := &Explanation{FailsByDefault: s.first.failed(), Departures: found.departures()}
	for _, delay := range found.needs {
		e.Delay += milliseconds(delay)
	}
	if found.explainCut(e) {
		return e
	}
	best := found.bestFlip()
	if best.rating < convincing {
		if closer := s.watchPackages(found); closer != nil {
			best = slices.MaxFunc([]flip{best, closer.bestFlip()}, func(a, b flip) int { return a.rating - b.rating })
		}
	}
	if best.rating == 0 {
		found.explainByOrder(e)
		return e
	}
	e.Shared, e.flip = best.thing(), best.earlier.Step
	e.First, e.Second = best.side(best.earlier, best.earlierStep), best.side(best.later, best.laterStep)
	if best.failed {
		e.First, e.Second = e.Second, e.First
	} else {
		e.flip = best.later.Step
	}
	return e
}

// watchPackages repeats both runs, noting what packages read and write too.
func (s *search) watchPackages(found *finding) *finding {
	flipped, err := s.launch(found.flipped.schedule, timing.Settings{Watch: timing.WatchPackages})
	if err != nil || flipped.Ending != found.flipped.Ending {
		return nil
	}
	neighbour, err := s.launch(found.neighbour.schedule, timing.Settings{Watch: timing.WatchPackages})
	if err != nil || neighbour.Ending != found.neighbour.Ending {
		return nil
	}
	return &finding{flipped, neighbour, found.needs}
}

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
	uses, steps := map[useKey]*timing.Use{}, historyOf(record).named
	for _, use := range slices.Backward(record.Uses) {
		uses[keyOf(use)] = use
	}
	return func(use *timing.Use) *timing.Use {
		found, step := uses[keyOf(use)], steps[use.Step]
		if found == nil && step != nil && isMemory(use) {
			// A run records no uses of what it never changed, or what only one step used. So this is a guess.
			return &timing.Use{Time: step.Time, Changes: use.Changes}
		}
		return found
	}
}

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
	switch {
	case earlier != nil && later != nil && earlier.Time < later.Time, later == nil && (!c.failed || c.earlier.Kind != "file"):
		return 0
	case earlier != nil && later != nil:
		rating = 80
	case later != nil: // there, the later went ahead without the earlier
		rating = 70
	default: // it is what the failing run alone goes on to do
		rating = 25
	}
	add := func(points int, when bool) {
		if when {
			rating += points
		}
	}
	seesOtherValue := func(here, there *timing.Use) bool {
		return there != nil && (!here.Changes || here.Kind == "file") && here.Value != there.Value
	}
	missesFile := func(here, there *timing.Use) bool {
		return c.failed && here.Value == timing.Absent && (there == nil || there.Value != here.Value) &&
			slices.Contains([]string{"fs.rename", "fs.unlink", "fs.readFile"}, strings.TrimSuffix(here.How, "Sync"))
	}
	add(15, missesFile(c.earlier, earlier) || missesFile(c.later, later))
	differs := seesOtherValue(c.earlier, earlier) || seesOtherValue(c.later, later)
	if isMemory(c.earlier) && (c.earlier.Library != nil || c.later.Library != nil) && !differs {
		return 0 // packages keep many tables and pools, whose order makes no difference
	}
	add(25, differs)
	add(-30, slices.ContainsFunc([]*timing.Use{earlier, later}, func(u *timing.Use) bool { return u != nil && u.Changes && u.Step == 0 }))
	add(30, c.earlier.Kind == "address" || c.earlier.Kind == "server" && earlier != nil)
	add(20, c.earlier.Kind == "file" || isMemory(c.earlier) && c.earlier.Library == nil && c.later.Library == nil)
	add(-20, c.earlier.ID != c.later.ID)
	add(-20, isMemory(c.earlier) && c.earlier.Value != "" && c.earlier.Value == c.later.Value && c.earlier.Changes && c.later.Changes)
	add(-10, len(c.earlier.Stack) == 0 || len(c.later.Stack) == 0)
	add(-60, len(c.earlier.Stack) == 0 && len(c.later.Stack) == 0)
	add(-50, c.earlier.Kind == "event" && c.failed == c.earlier.Changes) // the failing run does not miss it
	add(15, slices.ContainsFunc(f.flipped.schedule, func(d timing.Departure) bool {
		delayed := c.named[d.Step]
		return delayed != nil && delayed.causes(c.earlierStep) != delayed.causes(c.laterStep)
	}))
	return max(rating, 1)
}

func (c flip) thing() string {
	uses := []*timing.Use{c.earlier, c.later}
	// A read's site is at the name, and a write's may not be. Of a file and its folder, the folder is shared.
	slices.SortStableFunc(uses, func(a, b *timing.Use) int {
		if a.Kind == "file" {
			return len(a.Name) - len(b.Name)
		}
		return strings.Compare(a.How, b.How)
	})
	switch name := cmp.Or(uses[0].Name, uses[1].Name); {
	case c.earlier.Kind == "address":
		return printable(name)
	case c.earlier.Kind == "connection", c.earlier.Kind == "server":
		return name
	case c.earlier.Kind == "file":
		return "the file " + trace.ShortPath(name)
	case name == "":
		return "one " + c.earlier.Kind
	default:
		return fmt.Sprintf("the %s `%s`", c.earlier.Kind, printable(name))
	}
}

func (c flip) side(use *timing.Use, step *node) *Side {
	does := use.How + " it"
	if use.Kind == "file" || use.Kind == "connection" && use.Changes {
		does = use.How
	} else if use.Changes && use.Value != "" {
		does = "sets it to " + use.Value
	}
	return &Side{Does: printable(does), Callback: callback(c.Record, step.Step), Lines: linesOf(use.Place)}
}

// explainCut covers a race between a read and the rest of its bytes.
func (f *finding) explainCut(e *Explanation) bool {
	schedule := f.flipped.schedule
	at := slices.IndexFunc(schedule, func(d timing.Departure) bool { return d.Effect == timing.Cut })
	if at < 0 || len(f.needs) > 0 {
		return false
	}
	read, r := f.stepOf(schedule[at].Step)
	if read == nil {
		return false
	}
	e.isCut, e.flip, e.Shared = true, read.Name, read.Source.Label
	e.First = &Side{Does: "the rest of the bytes arrive", Callback: "which this line sent or asked for", Lines: linesOf(read.Place)}
	e.Second = &Side{Does: "takes the first piece", Callback: "in the callback of the read", Lines: ranLines(r.Record, read)}
	return true
}

// explainByOrder falls back on the delayed step and the one that it had to outlast.
func (f *finding) explainByOrder(e *Explanation) {
	departure := slices.MaxFunc(f.flipped.schedule, func(a, b timing.Departure) int { return cmp.Compare(a.Delay(), b.Delay()) })
	delayed, rival := departure.Step, departure.Until
	if rival == 0 {
		delayed, rival = f.firstSwap()
	}
	e.flip, e.First, e.Second = cmp.Or(rival, departure.Step), sideFrom(f.neighbour, delayed), sideFrom(f.flipped, rival)
	if e.FailsByDefault {
		e.flip, e.First, e.Second = delayed, e.Second, e.First
	}
	if e.First == nil || e.Second == nil || departure.Effect == timing.Random {
		e.First, e.Second = nil, nil
	}
}

// sideFrom describes the first of the user's callbacks that a step leads to.
func sideFrom(r *run, name timing.Name) *Side {
	h := historyOf(r.Record)
	step := h.named[name]
	if step == nil {
		return nil
	}
	for _, later := range h.steps[step.index:] {
		if _, isUsers := r.Ran[later.Name]; isUsers && step.causes(later) {
			step = later
			break
		}
	}
	return &Side{Does: "runs", Callback: callback(r.Record, step.Step), Lines: ranLines(r.Record, step.Step)}
}

// firstSwap returns the steps at which the two runs part: the neighbour's, and the flipped one's.
func (f *finding) firstSwap() (timing.Name, timing.Name) {
	a, b := historyOf(f.neighbour.Record).steps, historyOf(f.flipped.Record).steps
	for i := range min(len(a), len(b)) {
		if a[i].Name != b[i].Name {
			return a[i].Name, b[i].Name
		}
	}
	return 0, 0
}

// trace runs the failing timing once more, with the trace's flags.
func (s *search) trace(failing *run) error {
	s.progress("tracing")
	e, remark := s.report.Explanation, "The race: from here on, this run differs from the one that passes."
	if e.Shared != "" && !e.isCut {
		remark = fmt.Sprintf("The race: what runs next is too early for %s. In the run that passes, it comes second.", e.Shared)
	}
	_, err := s.launch(failing.schedule, timing.Settings{Mark: e.flip, Remark: remark}, s.TraceFlags...)
	return err
}
