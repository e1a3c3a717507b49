package races

// Combines moves into the next run's schedule.
//
// As in PCT, a run has a few departures at random places, so every race of small depth
// keeps a chance. But the draw favours promising moves, tires of what it has tried, and
// packs in further moves that cannot disturb each other, which is what lets it scale.

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"minijs/conformance/internal/timing"
)

const (
	// mostDepartures keeps a token short enough for the environment.
	mostDepartures = 200
	// drawsBeforeGivingUp is how many schedules in a row may be ones that have been run.
	drawsBeforeGivingUp = 30
	// branchesKept bounds memory.
	branchesKept = 32
)

// A branch is a run whose moves can be added to its own schedule.
type branch struct {
	schedule timing.Schedule
	moves    []*move
}

type planner struct {
	random *rand.Rand
	budget time.Duration
	// branches starts with the first run. The others are runs that reached new steps.
	branches   []branch
	seenSteps  map[timing.Name]bool
	seenTokens map[string]bool
	kindsTried map[string]int
	stepsTried map[timing.Name]int
	// keepsRandom leaves Math.random as it is, even if the program uses it.
	usesRandom, keepsRandom bool
}

func newPlanner(first *run, budget time.Duration, seed uint64) *planner {
	p := &planner{
		random: rand.New(rand.NewPCG(seed, 0)), budget: budget,
		seenSteps: map[timing.Name]bool{}, seenTokens: map[string]bool{timing.Version: true},
		kindsTried: map[string]int{}, stepsTried: map[timing.Name]int{},
	}
	p.learn(first)
	return p
}

// learn looks in a run for steps that no other has had, such as those of a retry.
func (p *planner) learn(r *run) {
	p.usesRandom = p.usesRandom || slices.ContainsFunc(r.Uses, func(use *timing.Use) bool { return use.Kind == "random" })
	if len(p.branches) > 0 && !slices.ContainsFunc(r.Steps, func(step *timing.Step) bool { return !p.seenSteps[step.Name] }) {
		return
	}
	moves := slices.DeleteFunc(movesOf(historyOf(r.Record), p.budget-r.schedule.Delay()), func(m *move) bool {
		return p.seenSteps[m.Step] && (m.Until == 0 || p.seenSteps[m.Until])
	})
	for _, step := range r.Steps {
		p.seenSteps[step.Name] = true
	}
	switch found := (branch{r.schedule, moves}); {
	case len(p.branches) > 0 && len(moves) == 0:
	case len(p.branches) < branchesKept:
		p.branches = append(p.branches, found)
	default:
		p.branches[1+p.random.IntN(branchesKept-1)] = found
	}
}

// next returns nil when it can think of no new schedule.
func (p *planner) next() timing.Schedule {
	const runsBeforeBranching = 8
	for range drawsBeforeGivingUp {
		from := p.branches[0]
		if len(p.branches) > 1 && len(p.seenTokens) > runsBeforeBranching && p.random.IntN(4) == 0 {
			from = p.branches[1+p.random.IntN(len(p.branches)-1)]
		}
		schedule := p.draw(from)
		if p.usesRandom && !p.keepsRandom && !slices.ContainsFunc(schedule, func(d timing.Departure) bool { return d.Effect == timing.Random }) {
			schedule = append(schedule, timing.Departure{Effect: timing.Random, Amount: 1 + p.random.IntN(999_999)})
		}
		if token := schedule.Token(); !p.seenTokens[token] {
			p.seenTokens[token] = true
			return schedule
		}
	}
	return nil
}

func (p *planner) draw(from branch) timing.Schedule {
	type bid struct {
		*move
		weight float64
	}
	bids := make([]bid, len(from.moves))
	for i, m := range from.moves {
		fatigue := math.Pow(8, float64(m.tried)) * (1 + math.Log1p(float64(p.kindsTried[m.kind]))) * (1 + float64(p.stepsTried[m.Step])/2)
		bids[i] = bid{m, m.promise / fatigue * (1 + p.random.Float64()/2)}
	}
	slices.SortStableFunc(bids, func(a, b bid) int { return cmp.Compare(b.weight, a.weight) })

	// Moves that overlap may undo each other, so they come only once single ones have had their chance.
	overlaps := p.random.IntN(1 + min(len(p.seenTokens)/8, 3))
	schedule, left := slices.Clone(from.schedule), p.budget-from.schedule.Delay()
	var taken []*move
	for _, b := range bids {
		if len(schedule) >= mostDepartures {
			break
		}
		departure := b.Departure
		if b.anyLength {
			departure.Amount = p.anyLength(milliseconds(left))
		}
		isTimed := b.Delay() > 0
		disturbs := isTimed && slices.ContainsFunc(taken, func(m *move) bool { return m.from <= b.to && b.from <= m.to })
		switch {
		case departure.Delay() > left, isTimed && departure.Amount == 0, disturbs && overlaps == 0:
		case slices.ContainsFunc(schedule, func(d timing.Departure) bool { return d.Step == b.Step && d.Effect == b.Effect }):
		case b.weight < bids[0].weight*p.random.Float64()/2 || disturbs && p.random.IntN(4) > 0:
		default:
			if disturbs {
				overlaps--
			} else if b.tried++; isTimed {
				taken = append(taken, b.move)
			}
			p.kindsTried[b.kind]++
			p.stepsTried[b.Step]++
			schedule, left = append(schedule, departure), left-departure.Delay()
		}
	}
	return schedule
}

// anyLength is half the time all that is left, and otherwise of any order of magnitude.
func (p *planner) anyLength(most int) int {
	if most == 0 || p.random.IntN(2) == 0 {
		return most
	}
	return int(math.Pow(float64(most), p.random.Float64()))
}
