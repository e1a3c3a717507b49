// Package diff runs scripts on minijs and on real node, and compares them.
package diff

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"minijs/conformance/internal/launch"
)

// A Comparer holds what is the same for every script.
type Comparer struct {
	Minijs, Node string
	// OtherNodes are compared with Node as minijs is.
	OtherNodes []string
	// Flags go before each script, and Args after it.
	Flags, Args []string
	// IsSuite says that Flags and Args are a whole --test command, which the script only labels.
	IsSuite bool
	// Runs is how often node runs a script on which the two differ.
	Runs    int
	Timeout time.Duration
	// Stdin is fed to every run.
	Stdin []byte
	// Stderr and Order add stderr, and the order of callbacks, to what is compared.
	Stderr, Order bool
	// Client, when set, is a shell command to run once the script listens on $PORT.
	Client string
}

// A Verdict is how a script came out.
type Verdict string

// The verdicts.
const (
	Same         Verdict = "same"
	Race         Verdict = "race"
	Different    Verdict = "different"
	Inconclusive Verdict = "inconclusive"
	Trouble      Verdict = "trouble"
)

// A Comparison is the result for one script.
type Comparison struct {
	Script  string  `json:"script"`
	Verdict Verdict `json:"verdict"`
	// Reason explains the verdict.
	Reason string `json:"reason,omitempty"`
	// Diff is a unified diff from node to minijs, with the exit as last line.
	Diff  string      `json:"diff,omitempty"`
	First *Difference `json:"firstDifference,omitempty"`
	// Order is set when the callbacks ran in another order.
	Order *OrderDifference `json:"order,omitempty"`
	// Stderr is the end of what minijs wrote there, when the exits differ.
	Stderr string `json:"stderr,omitempty"`
}

// A runner is a program that runs scripts, and what reports call it.
type runner struct{ name, program string }

// A trial compares one script on a subject, usually minijs, with the same on node.
type trial struct {
	Comparer
	node, subject runner
	script        string
	// args is the whole command line of a run.
	args []string
	// port is where a server is to listen.
	port  int
	names callbackNames
}

// Compare runs one script on both.
func (c Comparer) Compare(ctx context.Context, script string) Comparison {
	return c.compare(ctx, script, runner{"node", c.Node}, runner{"minijs", c.Minijs})
}

func (c Comparer) compare(ctx context.Context, script string, node, subject runner) Comparison {
	t := &trial{Comparer: c, node: node, subject: subject, script: script, names: callbackNames{}}
	comparison, err := t.run(ctx)
	if err != nil {
		comparison = Comparison{Verdict: Trouble, Reason: err.Error()}
	}
	comparison.Script = script
	return comparison
}

func (t *trial) run(ctx context.Context) (Comparison, error) {
	cleanUp, err := t.prepare()
	if err != nil {
		return Comparison{}, err
	}
	defer cleanUp()
	theirs, err := t.observe(ctx, t.node)
	if err == nil {
		err = t.checkUsable(theirs)
	}
	if err != nil {
		return Comparison{}, err
	}
	ours, err := t.observe(ctx, t.subject)
	if err != nil || ours.equals(theirs) {
		return Comparison{Verdict: Same, Reason: unseenFailure(theirs, ours)}, err
	}

	result := Comparison{
		Diff:  udiff.Unified(t.node.name, t.subject.name, theirs.transcript(), ours.transcript()),
		Order: orderDifference(theirs, ours),
	}
	runs, err := t.rerun(ctx, t.node, theirs, []observation{ours})
	if err != nil {
		return result, err
	}
	if last := len(runs); runs[last-1].equals(ours) {
		result.Verdict, result.Reason = Race, fmt.Sprintf("%s varies: its run %d gave what %s did", t.node.name, last, t.subject.name)
		return result, nil
	}
	seen := newEvidence(runs)
	result.Verdict, result.Reason = seen.judge(ours)
	if result.Verdict != Race && ours.Ending != launch.TimedOut && !seen.forbidsOrderOf(ours) {
		switch reason, isSure := t.blameTiming(ctx, ours, seen); {
		case reason != "":
			result.Verdict, result.Reason = Race, reason
		case !isSure && result.Order != nil && result.Verdict == Different:
			result.Verdict, result.Reason = Inconclusive, "timing might decide this order, and not every timing could be tried"
		}
	}
	if result.Verdict != Race {
		result.First = t.locate(ctx, ours, seen)
		if ours.Ending != theirs.Ending && !t.Stderr {
			result.Stderr = ours.Stderr
		}
	}
	return result, nil
}

// unseenFailure warns of two equal runs that may have failed for different reasons.
func unseenFailure(theirs, ours observation) string {
	if ours.Ending == "exit 0" || withoutFrames(ours.Stderr) == withoutFrames(theirs.Stderr) {
		return ""
	}
	return "both failed (" + ours.Ending + "), with other words on stderr: --stderr compares those"
}

// rerun adds runs to the first, until one equals any of wanted.
func (t *trial) rerun(ctx context.Context, on runner, first observation, wanted []observation) ([]observation, error) {
	runs := []observation{first}
	for range t.Runs {
		again, err := t.observe(ctx, on)
		if err != nil {
			return runs, err
		}
		if runs = append(runs, again); slices.ContainsFunc(wanted, again.equals) {
			break
		}
	}
	return runs, nil
}

func sorted(lines []string) []string { return slices.Sorted(slices.Values(lines)) }

// sharedLength returns the length of the start that a and b have in common.
func sharedLength[T comparable](a, b []T) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
