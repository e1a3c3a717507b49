package explore

// Tries schedule after schedule.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"minijs/conformance/internal/launch"
	"minijs/conformance/races"
)

// A Search tries the schedules of one script, those with the fewest departures
// first. It runs one at a time, since runs may share files and ports.
type Search struct {
	// Minijs is the binary, and Args its flags, script and arguments.
	Minijs  string
	Args    []string
	Runs    int
	Timeout time.Duration
	// MaxDelay, when set, replaces 500 ms as the most delay that one run adds.
	MaxDelay *time.Duration
	// Stdin is fed to every run.
	Stdin []byte
	// Wanted, when set, makes the search head for one outcome and stop there.
	Wanted *launch.Outcome
	// Match stands in for Wanted where equality is too strict. agreed is how many
	// bytes at the start of the run's stdout are as wanted.
	Match func(launch.Result) (agreed int, isWanted bool)
}

func (s Search) isAimed() bool { return s.Wanted != nil || s.Match != nil }

func (s Search) match(result launch.Result) (agreed int, isWanted bool) {
	switch {
	case s.Match != nil:
		return s.Match(result)
	case s.Wanted == nil:
		return 0, false
	}
	for agreed < min(len(result.Stdout), len(s.Wanted.Stdout)) && result.Stdout[agreed] == s.Wanted.Stdout[agreed] {
		agreed++
	}
	return agreed, result.Outcome == *s.Wanted
}

// A Finding is a distinct outcome and the simplest schedule that gave it.
type Finding struct {
	launch.Result
	Schedule Schedule
	// Departures describes each of the schedule's departures.
	Departures []Option
	// Runs counts the schedules that gave the outcome.
	Runs int
	// token stands in for Schedule when package races found the outcome.
	token string
}

// Findings is the result of a Search.
type Findings struct {
	Outcomes []*Finding
	Runs     int
	// Complete says that no schedule was left untried, and that every wait was varied.
	Complete bool
	// Outside says that the script waited on sockets, children or workers.
	Outside bool

	maxDelay time.Duration
	// sampled says that those waits were varied too, at random.
	sampled bool
}

// Find returns the finding that has the outcome, or nil.
func (f *Findings) Find(outcome launch.Outcome) *Finding {
	if at := slices.IndexFunc(f.Outcomes, func(found *Finding) bool { return found.Outcome == outcome }); at >= 0 {
		return f.Outcomes[at]
	}
	return nil
}

// A candidate is a schedule to try. Its promise is how much of the wanted
// output the run that suggested it got right.
type candidate struct {
	schedule Schedule
	promise  int
}

// Run searches. Its error says why the script cannot be explored.
func (s Search) Run(ctx context.Context) (*Findings, error) {
	findings, epoch := &Findings{Complete: true, maxDelay: s.maxDelay()}, time.Now()
	queue, seen := []candidate{{}}, map[string]bool{tokenVersion: true}
	for ; len(queue) > 0 && findings.Runs < s.Runs; findings.Runs++ {
		schedule := queue[0].schedule
		result, report, err := s.try(ctx, schedule, epoch)
		if err != nil {
			return findings, err
		}
		if report.Outside && !findings.Outside && s.Wanted == nil && s.Match == nil {
			if sampled, err := s.sample(ctx); sampled != nil || err != nil {
				return cmp.Or(sampled, findings), err
			}
		}
		findings.add(result, schedule, report)
		promise, isWanted := s.match(result)
		if isWanted {
			findings.Runs++
			return findings, nil
		}
		queue = append(queue[1:], s.branches(schedule, promise, report, seen)...)
		slices.SortStableFunc(queue, func(a, b candidate) int { return cmp.Or(b.promise-a.promise, len(a.schedule)-len(b.schedule)) })
		if len(queue) > s.Runs {
			queue, findings.Complete = queue[:s.Runs], false
		}
	}
	findings.Complete = findings.Complete && len(queue) == 0
	if len(findings.Outcomes) > 1 && !s.isAimed() {
		return findings, s.checkRepeatable(ctx, findings, epoch)
	}
	return findings, nil
}

func (s Search) maxDelay() time.Duration { return *cmp.Or(s.MaxDelay, new(races.DefaultMaxDelay)) }

// sample varies sockets, children and workers too, which have too many timings to try them all.
// It returns nil for a script that prints something else each time anyway.
func (s Search) sample(ctx context.Context) (*Findings, error) {
	outputs, err := races.Search{
		Minijs: s.Minijs, Args: s.Args, Stdin: s.Stdin, Runs: s.Runs, Timeout: s.Timeout, MaxDelay: s.maxDelay(),
	}.Outputs(ctx)
	if outputs == nil {
		return nil, err
	}
	findings := &Findings{Outside: true, sampled: true, maxDelay: s.maxDelay()}
	for _, output := range outputs {
		found := &Finding{Result: output.Result, Runs: output.Runs, token: output.Token}
		for _, text := range output.Departures {
			found.Departures = append(found.Departures, Option{Text: text})
		}
		findings.Outcomes, findings.Runs = append(findings.Outcomes, found), findings.Runs+output.Runs
	}
	return findings, nil
}

// checkRepeatable keeps the search from blaming timing for other differences.
func (s Search) checkRepeatable(ctx context.Context, findings *Findings, epoch time.Time) error {
	again, _, err := s.try(ctx, nil, epoch)
	if err == nil && again.Outcome != findings.Outcomes[0].Outcome && !findings.Outside {
		return errors.New("the output varies even under one timing: does it print a process id or random bytes, or depend on an earlier run?")
	}
	return err
}

// branches returns the new schedules that part from a run at one of its choices.
func (s Search) branches(schedule Schedule, promise int, report report, seen map[string]bool) (found []candidate) {
	left := s.maxDelay()
	for _, c := range report.Choices {
		if s.isAimed() && c.Printed > promise {
			break // what is printed stays printed
		}
		for i, option := range c.Options {
			if !option.Matters || option.Delay > left {
				continue
			}
			branch := schedule.branch(c.At, i)
			if token := branch.Token(); !seen[token] {
				seen[token] = true
				found = append(found, candidate{branch, promise})
			}
		}
		left -= schedule.taken(c).Delay
	}
	if s.isAimed() {
		slices.Reverse(found) // the choices nearest to the first wrong line are the likeliest
	}
	return found
}

func (f *Findings) add(result launch.Result, schedule Schedule, report report) {
	f.Complete, f.Outside = f.Complete && !report.Overflowed && !report.Outside, f.Outside || report.Outside
	found := f.Find(result.Outcome)
	if found == nil {
		found = &Finding{Result: result, Schedule: schedule}
		for _, c := range report.Choices {
			if taken := schedule.taken(c); taken.Text != "" {
				found.Departures = append(found.Departures, taken)
			}
		}
		f.Outcomes = append(f.Outcomes, found)
	}
	found.Runs++
}

func (s Search) try(ctx context.Context, schedule Schedule, epoch time.Time) (result launch.Result, report report, err error) {
	file, err := os.CreateTemp("", "minijs-explore")
	if err != nil {
		return result, report, err
	}
	defer file.Close()
	_ = os.Remove(file.Name())
	result, err = launch.Command{
		Program: s.Minijs, Args: append([]string{"--schedule=" + schedule.Token()}, s.Args...),
		Env: []string{fmt.Sprint(searchVariable, "=", epoch.UnixMilli())}, Timeout: s.Timeout, Stdin: s.Stdin, Extra: file,
	}.Run(ctx)
	switch {
	case err != nil:
	case result.Ending == launch.TimedOut && len(schedule) == 0:
		err = fmt.Errorf("the script did not end within %v; see --timeout", s.Timeout)
	case json.NewDecoder(io.NewSectionReader(file, 0, launch.OutputLimit)).Decode(&report) != nil:
		report.Overflowed = true // it died without a word, so its choices stay unknown
		if len(schedule) == 0 && strings.HasPrefix(result.Ending, "exit") {
			err = fmt.Errorf("the script did not start:\n%s", result.Stderr)
		}
	}
	return result, report, err
}
