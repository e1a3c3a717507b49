// Package diff runs scripts on minijs and on real node, and compares them.
package diff

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"minijs/conformance/explore"
	"minijs/conformance/internal/launch"
)

// A Comparer holds what is the same for every script.
type Comparer struct {
	Minijs, Node string
	// Flags go before each script, and Args after it.
	Flags, Args []string
	// Runs is how often node runs a script on which the two differ.
	Runs    int
	Timeout time.Duration
	// Stdin is fed to every run.
	Stdin []byte
}

// A Verdict is how a script came out.
type Verdict string

// The verdicts.
const (
	Same      Verdict = "same"
	Race      Verdict = "race"
	Different Verdict = "different"
	Trouble   Verdict = "trouble"
)

// A Comparison is the result for one script.
type Comparison struct {
	Script  string  `json:"script"`
	Verdict Verdict `json:"verdict"`
	// Reason explains a race, or trouble.
	Reason string `json:"reason,omitempty"`
	// Diff is a unified diff from node to minijs, with the exit as last line.
	Diff  string      `json:"diff,omitempty"`
	First *Difference `json:"firstDifference,omitempty"`
	// Stderr is the end of what minijs wrote there, when the exits differ.
	Stderr string `json:"stderr,omitempty"`
}

// searchRuns bounds the search for a timing that gives node's output.
const searchRuns = 200

func (c Comparer) run(ctx context.Context, program string, args []string) (launch.Result, error) {
	return launch.Command{Program: program, Args: args, Timeout: c.Timeout, Stdin: c.Stdin}.Run(ctx)
}

// Compare runs one script on both.
func (c Comparer) Compare(ctx context.Context, script string) Comparison {
	comparison, err := c.compare(ctx, script)
	if err != nil {
		comparison = Comparison{Verdict: Trouble, Reason: err.Error()}
	}
	comparison.Script = script
	return comparison
}

func (c Comparer) compare(ctx context.Context, script string) (Comparison, error) {
	args := slices.Concat(c.Flags, []string{script}, c.Args)
	theirs, err := c.run(ctx, c.Node, args)
	if err != nil {
		return Comparison{}, fmt.Errorf("on node: %w", err)
	}
	if theirs.Ending == launch.TimedOut {
		return Comparison{}, fmt.Errorf("timeout: node did not end within %v; see --timeout", c.Timeout)
	}
	ours, err := c.run(ctx, c.Minijs, args)
	if err != nil || ours.Outcome == theirs.Outcome {
		return Comparison{Verdict: Same}, err
	}

	result := Comparison{Verdict: Race, Diff: udiff.Unified("node", "minijs", theirs.Transcript(), ours.Transcript())}
	if ours.Ending != launch.TimedOut {
		if result.Reason, err = c.findRace(ctx, args, ours.Outcome, theirs.Outcome); err != nil || result.Reason != "" {
			return result, err
		}
	}
	result.Verdict, result.First = Different, c.locate(ctx, args, ours.Outcome, theirs.Outcome)
	if ours.Ending != theirs.Ending {
		result.Stderr = ours.Stderr
	}
	return result, nil
}

// findRace returns the evidence that a difference is down to chance, if any.
func (c Comparer) findRace(ctx context.Context, args []string, ours, theirs launch.Outcome) (string, error) {
	seen := []launch.Outcome{theirs}
	for run := 1; run <= c.Runs; run++ {
		again, err := c.run(ctx, c.Node, args)
		if err != nil {
			return "", fmt.Errorf("on node: %w", err)
		}
		if again.Outcome == ours {
			return fmt.Sprintf("node varies: its run %d gave what minijs did", run+1), nil
		}
		if !slices.Contains(seen, again.Outcome) {
			seen = append(seen, again.Outcome)
		}
	}
	if len(seen) > 1 && agreesWhereSteady(ours, seen) {
		return fmt.Sprintf("node varies: %d outcomes in %d runs, and minijs agrees with all that they share", len(seen), c.Runs+1), nil
	}
	if !slices.Equal(sortedLines(ours.Stdout), sortedLines(theirs.Stdout)) {
		return "", nil
	}
	// A race can go one way nearly always on node, and the other way here.
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	search := explore.Search{Minijs: c.Minijs, Args: args, Runs: searchRuns, Timeout: c.Timeout, Stdin: c.Stdin, Wanted: &theirs}
	findings, _ := search.Run(ctx)
	if found := findings.Find(theirs); found != nil {
		return "the order depends on timing: minijs gives node's with --schedule=" + found.Schedule.Token(), nil
	}
	return "", nil
}

func lines(text string) []string { return slices.Collect(strings.Lines(text)) }

func sortedLines(text string) []string { return slices.Sorted(strings.Lines(text)) }

// agreesWhereSteady reports whether ours has all that node's outcomes have in
// common: their number of lines, any line that stays in place, and any that only moves.
func agreesWhereSteady(ours launch.Outcome, theirs []launch.Outcome) bool {
	runs := make([][]string, len(theirs))
	for i, outcome := range theirs {
		runs[i] = lines(outcome.Transcript())
	}
	inEvery := func(holds func(run []string) bool) bool {
		return !slices.ContainsFunc(runs, func(run []string) bool { return !holds(run) })
	}
	got, model := lines(ours.Transcript()), runs[0]
	if len(got) != len(model) && inEvery(func(run []string) bool { return len(run) == len(model) }) {
		return false
	}
	present := map[string]int{} // in how many of node's runs
	for _, run := range runs {
		for _, line := range slices.Compact(slices.Sorted(slices.Values(run))) {
			present[line]++
		}
	}
	for _, line := range got {
		delete(present, line)
	}
	for at, line := range model {
		inPlace := func(run []string) bool { return at < len(run) && run[at] == line }
		if present[line] == len(runs) || inEvery(inPlace) && !inPlace(got) {
			return false
		}
	}
	return true
}
