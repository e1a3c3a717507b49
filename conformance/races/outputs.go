package races

// Lends the search to --explore, for programs that wait on more than timers and the pool.

import (
	"context"
	"time"

	"minijs/conformance/internal/launch"
)

const (
	// barrenRuns is how many runs in a row may show nothing new.
	barrenRuns = 100
	// outputsShrunk is how many outputs get their simplest timing looked for.
	outputsShrunk = 12
)

// An Output is one of the things that a program may print, with a timing under which it does.
type Output struct {
	launch.Result
	Token      string
	Departures []string
	Runs       int
}

// Outputs lists what the program prints under many timings. It returns none if that
// differs even under one timing.
func (settings Search) Outputs(ctx context.Context) (outputs []*Output, err error) {
	s := &search{Search: settings, ctx: ctx, began: time.Now(), report: &Report{}}
	if s.first, err = s.try(nil); err != nil {
		return nil, err
	}
	s.learnFrom(s.first)
	if again, err := s.try(nil); err != nil || again.Outcome != s.first.Outcome {
		return nil, err
	}
	outputs = []*Output{{Result: s.first.Result, Token: s.token(nil), Runs: 1}}
	known, plans := map[launch.Outcome]*Output{s.first.Outcome: outputs[0]}, newPlanner(s.first, s.MaxDelay, s.Seed)
	plans.keepsRandom = true
	for runs, barren := 1, 0; runs < s.Runs && barren < barrenRuns; runs, barren = runs+1, barren+1 {
		schedule := plans.next()
		if schedule == nil {
			break
		}
		r, err := s.try(schedule)
		if err != nil {
			return nil, err
		}
		if plans.learn(r); known[r.Outcome] == nil {
			found := &finding{flipped: r, neighbour: s.first}
			if len(outputs) < outputsShrunk {
				err = s.shrink(found, func(other *run) bool { return other.Outcome == r.Outcome })
			}
			known[r.Outcome] = &Output{Result: r.Result, Token: s.token(found.flipped.schedule), Departures: found.departures()}
			outputs, barren = append(outputs, known[r.Outcome]), 0
		}
		if known[r.Outcome].Runs++; err != nil {
			return nil, err
		}
	}
	return outputs, nil
}
