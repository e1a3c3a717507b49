// Package races looks for a timing under which a program fails although it passes
// under another. It shrinks that timing, explains it, and replays it.
//
// Package timing runs the program under one timing. Here, moves.go reads a run for
// the departures worth trying, planner.go combines them into the next run, shrink.go
// cuts a failing one down, flips.go compares it with its nearest passing one, and
// explain.go says what that shows.
package races

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"minijs/conformance/internal/timing"
)

// DefaultMaxDelay is --max-delay's default.
const DefaultMaxDelay = 500 * time.Millisecond

// A Search is one use of --find-races.
type Search struct {
	// Minijs is the binary, and Args its flags, script and arguments.
	Minijs string
	Args   []string
	Stdin  []byte
	// Runs and MaxTime, unless 0, say when to give up. Timeout bounds each run.
	Runs             int
	MaxTime, Timeout time.Duration
	// MaxDelay bounds the delay that one run adds, in total.
	MaxDelay time.Duration
	Seed     uint64
	Jobs     int
	// Progress, when set, is told what the search is doing.
	Progress func(string)
	// TraceFlags go to one more run, of the failing timing.
	TraceFlags []string
	// Repro, when set, is where to write a preload for node, and Node the program to try it on.
	Repro, Node string
}

// A search is a Search that is under way.
type search struct {
	Search
	ctx    context.Context
	began  time.Time
	report *Report
	// first is the run without departures.
	first *run
	// facts are what that run measured, which every later one takes as given.
	facts        timing.Schedule
	wrotePreload bool
}

// Run searches until it finds a race, gives up, or ctx ends.
func (settings Search) Run(ctx context.Context) *Report {
	s := &search{Search: settings, ctx: ctx, began: time.Now()}
	s.report = &Report{Verdict: None, Seed: s.Seed, MaxDelay: s.MaxDelay.Milliseconds()}
	err := s.find()
	r := s.report
	r.Seconds = time.Since(s.began).Round(10 * time.Millisecond).Seconds()
	switch {
	case ctx.Err() != nil && r.Verdict == Race:
		r.note("It was interrupted, so a smaller timing may fail too.")
	case ctx.Err() != nil:
		r.Verdict, r.Reason = Trouble, "it was interrupted, and had found no race yet"
	case err != nil && r.Verdict == Race:
		r.note(fmt.Sprintf("The report is incomplete: %v.", err))
	case err != nil:
		r.Verdict, r.Reason = Trouble, err.Error()
	}
	return r
}

func (s *search) find() (err error) {
	s.progress("run 1")
	if s.first, err = s.try(nil); err != nil {
		return err
	}
	s.report.cover(s.first)
	s.learnFrom(s.first)
	plans := newPlanner(s.first, s.MaxDelay, s.Seed)
	var unrepeatable *run
	for s.report.Reason = s.limitReached(); s.report.Reason == ""; s.report.Reason = s.limitReached() {
		batch, err := s.tryBatch(plans)
		if err != nil {
			return err
		}
		if len(batch) == 0 {
			s.report.Reason = "there was nothing else to vary"
			break
		}
		for _, r := range batch {
			if s.report.cover(r); !s.differs(r) {
				plans.learn(r)
			} else if repeats, err := s.pursue(r, plans); repeats || err != nil {
				return err
			} else if s.Jobs == 1 {
				unrepeatable = r
			} else {
				s.report.note("Some runs ended differently only while others ran beside them: they may share a port or a file.")
			}
		}
	}
	switch {
	case unrepeatable != nil:
		s.report.Failure = failureOf(s.failing(unrepeatable, s.first))
		return errors.New("it passes and fails under one and the same timing. It may depend on random bytes, the date, another program or an earlier run")
	case s.first.failed():
		s.report.Failure = failureOf(s.first)
		return errors.New("it fails under every timing tried")
	}
	return nil
}

// differs reports whether r passes where the first run failed, or the reverse.
func (s *search) differs(r *run) bool { return r.failed() != s.first.failed() }

func (s *search) failing(a, b *run) *run {
	if a.failed() {
		return a
	}
	return b
}

// learnFrom takes from the first run how long heavy jobs take, and how long a run may.
func (s *search) learnFrom(first *run) {
	const mostFacts, leastTimeout, slowdown = 64, 10 * time.Second, 10
	for _, step := range first.Steps {
		if step.Took > 0 && len(s.facts) < mostFacts {
			s.facts = append(s.facts, timing.Departure{Effect: timing.Took, Amount: int(step.Took.Milliseconds()), Step: step.Name})
		}
	}
	if s.Timeout == 0 && !first.failed() {
		s.Timeout = max(leastTimeout, slowdown*time.Since(s.began)*time.Duration(s.Jobs))
	}
}

func (s *search) limitReached() string {
	switch {
	case s.report.Runs >= s.Runs:
		return "it reached --runs"
	case s.MaxTime > 0 && time.Since(s.began) > s.MaxTime:
		return "it reached --max-time"
	}
	return ""
}

// tryBatch makes one run for each job. Their order, and so the search, depends only on the seed.
func (s *search) tryBatch(plans *planner) ([]*run, error) {
	var schedules []timing.Schedule
	for range min(s.Jobs, s.Runs-s.report.Runs) {
		if schedule := plans.next(); schedule != nil {
			schedules = append(schedules, schedule)
		}
	}
	s.progress(fmt.Sprintf("run %d of %d", s.report.Runs+1, s.Runs))
	runs, failures := make([]*run, len(schedules)), make([]error, len(schedules))
	var jobs sync.WaitGroup
	for i, schedule := range schedules {
		jobs.Go(func() { runs[i], failures[i] = s.try(schedule) })
	}
	jobs.Wait()
	return runs, errors.Join(failures...)
}

// pursue makes sure that it is r's timing that changes the outcome, and then fills in the report.
func (s *search) pursue(r *run, plans *planner) (repeats bool, err error) {
	s.progress("checking a failure")
	if again, err := s.try(r.schedule); err != nil || !s.differs(again) {
		return false, err
	}
	if plain, err := s.try(nil); err != nil || s.differs(plain) {
		return false, err
	}
	s.report.Verdict, s.report.Reason, s.report.FirstFailingRun = Race, "", s.report.Runs
	if s.first.failed() {
		s.report.FirstFailingRun = 1
	}
	found := &finding{flipped: r, neighbour: s.first}
	err = s.shrink(found, s.differs)
	if s.first.failed() {
		found.neighbour = s.first
	}
	if s.report.Failure = failureOf(s.failing(found.flipped, found.neighbour)); err == nil && s.Repro != "" {
		found, err = s.reproduce(found, plans)
	}
	failing := s.failing(found.flipped, found.neighbour)
	s.report.Schedule, s.report.Failure = s.token(failing.schedule), failureOf(failing)
	s.report.Explanation = s.explain(found)
	if err == nil && s.TraceFlags != nil {
		err = s.trace(failing)
	}
	return true, err
}

func (s *search) progress(doing string) {
	if s.Progress != nil {
		s.Progress(fmt.Sprintf("%s, %.0f s", doing, time.Since(s.began).Seconds()))
	}
}
