package races

// What a search found, for a program and for a person.

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"minijs/conformance/internal/timing"
	"minijs/host/trace"
)

// A Verdict is the outcome of a search.
type Verdict string

// The verdicts. None does not promise that there is no race.
const (
	None    Verdict = "none"
	Race    Verdict = "race"
	Trouble Verdict = "trouble"
)

// A Report is what --json prints.
type Report struct {
	Verdict Verdict `json:"verdict"`
	// Reason says why the search stopped without a race.
	Reason string `json:"reason,omitempty"`
	// Runs leaves out those made to check, shrink and explain.
	Runs            int          `json:"runs"`
	FirstFailingRun int          `json:"firstFailingRun,omitempty"`
	Schedule        string       `json:"schedule,omitempty"`
	Failure         *Failure     `json:"failure,omitempty"`
	Explanation     *Explanation `json:"explanation,omitempty"`
	Repro           *Repro       `json:"repro,omitempty"`

	Seed     uint64  `json:"seed"`
	MaxDelay int64   `json:"maxDelayMs"`
	Seconds  float64 `json:"seconds"`
	// Steps counts the distinct callbacks and jobs seen, and Varied those that some run departed at.
	Steps  int      `json:"steps"`
	Varied int      `json:"varied"`
	Notes  []string `json:"notes,omitempty"`

	steps, varied map[timing.Name]bool
	effects       map[timing.Effect]int
}

func (r *Report) note(text string) {
	if !slices.Contains(r.Notes, text) {
		r.Notes = append(r.Notes, text)
	}
}

// cover counts a run.
func (r *Report) cover(one *run) {
	if r.Runs++; r.steps == nil {
		r.steps, r.varied, r.effects = map[timing.Name]bool{}, map[timing.Name]bool{}, map[timing.Effect]int{}
	}
	ran := map[timing.Name]bool{}
	for _, step := range one.Steps {
		if step.Class != timing.Cancelled {
			ran[step.Name], r.steps[step.Name] = true, true
		}
	}
	for _, departure := range one.schedule {
		if ran[departure.Step] {
			r.varied[departure.Step] = true
		}
		if ran[departure.Step] || departure.Effect == timing.Random {
			r.effects[departure.Effect]++
		}
	}
	r.Steps, r.Varied = len(r.steps), len(r.varied)
	if one.Outside {
		r.note("It waited in real time for another program, whose own timing was not varied.")
	}
	if one.Overflow {
		r.note("A run had too many steps to record, and those past the limit were not varied.")
	}
}

// Print writes the report for a person. command is what follows the flags in the command that
// replays it, and quote makes words safe for a shell.
func (r *Report) Print(out io.Writer, command string, quote func([]string) string) {
	switch r.Verdict {
	case Race:
		fmt.Fprintf(out, "Race found in run %d, after %.1f s.\n\n", r.FirstFailingRun, r.Seconds)
		r.Failure.print(out)
		r.Explanation.print(out)
		fmt.Fprintf(out, "Replay it:\n  minijs --schedule=%s %s\n", r.Schedule, command)
	case Trouble:
		fmt.Fprintf(out, "No verdict after %s: %s.\n", trace.Count(r.Runs, "run"), strings.TrimSuffix(r.Reason, "."))
		if r.Failure != nil {
			fmt.Fprintln(out)
			r.Failure.print(out)
		}
		r.printCoverage(out)
	case None:
		fmt.Fprintf(out, "No race found in %s and %.1f s: %s.\n", trace.Count(r.Runs, "run"), r.Seconds, r.Reason)
		r.printCoverage(out)
	}
	if r.Repro != nil {
		r.Repro.print(out, command, quote)
	}
	for _, note := range r.Notes {
		fmt.Fprintln(out, note)
	}
}

func (r *Report) printCoverage(out io.Writer) {
	if r.Steps == 0 {
		return
	}
	nouns := map[timing.Effect]string{
		timing.Hold: "late event", timing.Stall: "stall", timing.Pause: "late timer",
		timing.Early: "early job", timing.Cut: "cut read", timing.Random: "random seed",
	}
	fmt.Fprintf(out, "It varied %d of %d callbacks and jobs, adding up to %d ms a run, with --seed=%d.\n", r.Varied, r.Steps, r.MaxDelay, r.Seed)
	var counts []string
	for _, effect := range slices.Sorted(maps.Keys(r.effects)) {
		counts = append(counts, trace.Count(r.effects[effect], nouns[effect]))
	}
	if len(counts) > 0 {
		fmt.Fprintf(out, "It tried %s. Other timings remain.\n", strings.Join(counts, ", "))
	}
}

func (f *Failure) print(out io.Writer) {
	switch {
	case f.Ending == "hang":
		fmt.Fprintln(out, "The program hangs:")
	case f.Test != "":
		fmt.Fprintf(out, "The test %q fails (%s):\n", f.Test, f.Ending)
	default:
		fmt.Fprintf(out, "The program fails (%s):\n", f.Ending)
	}
	for _, line := range f.Output {
		fmt.Fprintln(out, "  │", line)
	}
	fmt.Fprintln(out)
}

func (e *Explanation) print(out io.Writer) {
	if e.First != nil {
		switch {
		case e.isCut:
			fmt.Fprintf(out, "Bytes on %s may arrive in any pieces. It passes when A comes before B:\n", e.Shared)
		case e.Shared != "":
			fmt.Fprintf(out, "A and B share %s. It passes when A comes first, and fails when B does:\n", e.Shared)
		default:
			fmt.Fprintln(out, "It passes when A comes first, and fails when B does. What they share was not seen:")
		}
		e.First.print(out, "A")
		e.Second.print(out, "B")
		fmt.Fprintln(out)
	}
	if e.FailsByDefault {
		fmt.Fprintln(out, "It fails by default, when nothing is slow, and passes when:")
	} else {
		fmt.Fprintln(out, "It fails when:")
	}
	const mostShown = 5
	for _, departure := range e.Departures[:min(len(e.Departures), mostShown)] {
		fmt.Fprintln(out, " ", departure)
	}
	if more := len(e.Departures) - mostShown; more > 0 {
		fmt.Fprintf(out, "  and %d more\n", more)
	}
	fmt.Fprintln(out)
}

func (s *Side) print(out io.Writer, letter string) {
	fmt.Fprintf(out, "  %s %s, %s\n", letter, s.Does, s.Callback)
	for _, line := range s.Lines {
		fmt.Fprintf(out, "      %s  %s\n", line.At, line.Text)
	}
}
