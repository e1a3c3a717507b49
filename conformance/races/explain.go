package races

// Says what raced, from the failing run and the passing one beside it.

import (
	"cmp"
	"fmt"
	"slices"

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

func (c flip) thing() string {
	uses := []*timing.Use{c.earlier, c.later}
	if c.earlier.Kind == "file" && len(c.later.Name) < len(c.earlier.Name) {
		slices.Reverse(uses) // of a file and its folder, the folder is shared
	}
	// A read's site is at the variable's name, and a write's may not be.
	isRead := func(use *timing.Use) bool { return use.ID == c.earlier.ID && !use.Changes && use.Name != "" }
	if all := slices.Concat(uses, c.Uses); c.earlier.Kind == "variable" && slices.ContainsFunc(all, isRead) {
		uses[0] = all[slices.IndexFunc(all, isRead)]
	}
	switch name := cmp.Or(uses[0].Name, uses[1].Name); {
	case c.earlier.Kind == "address":
		return printable(name)
	case c.earlier.Kind == "connection", c.earlier.Kind == "server":
		return name
	case c.earlier.Kind == "file" && uses[0].Value == timing.Folder:
		return "the folder " + trace.ShortPath(name)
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
	during := callback(c.Record, step.Step)
	switch {
	case use.Kind == "file" && use.How == step.What && step.Class == timing.Work:
		does, during = "runs "+use.How, "on the pool"
	case use.Kind == "file":
		does = "runs " + use.How
	case use.Kind == "connection" && use.Changes:
		does = use.How
	case use.Changes && use.Value != "":
		does = "sets it to " + use.Value
	}
	return &Side{Does: printable(does), Callback: during, Lines: linesOf(use.Place)}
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
	// The first piece may also start a handler. The rest goes only to what reads it.
	if _, isUsers := r.Ran[read.Name.Rest()]; isUsers {
		read = r.Find(read.Name.Rest())
	}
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
