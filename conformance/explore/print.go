package explore

// Shows what a search found.

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"

	"minijs/host/trace"
)

// linesShown is the most lines of one outcome that Print shows.
const linesShown = 40

// Print writes the findings for a person. command is what follows the flags in
// the command that replays a run.
func (f *Findings) Print(out io.Writer, command string) {
	for i, found := range f.Outcomes {
		fmt.Fprintf(out, "Outcome %d of %d, in %s (%s)\n", i+1, len(f.Outcomes), trace.Count(found.Runs, "run"), found.Ending)
		printOutput(out, found.Stdout, f.Outcomes[0].Stdout)
		if found.Ending != "exit 0" && found.Stderr != "" {
			fmt.Fprintln(out, "  stderr:")
			printOutput(out, found.Stderr, found.Stderr)
		}
		if len(found.Departures) == 0 && len(f.Outcomes) > 1 {
			fmt.Fprintln(out, "  when no time passes, and pool jobs finish in turn")
		}
		lead := "when"
		for _, departure := range found.Departures {
			fmt.Fprintf(out, "  %s %s\n", lead, departure.Text)
			lead = "and"
			for _, site := range slices.CompactFunc(departure.Sites, func(a, b trace.Site) bool { return a.String() == b.String() }) {
				fmt.Fprintf(out, "    %s: %s\n", &site, sourceLine(site))
			}
		}
		fmt.Fprintf(out, "  replay: minijs --schedule=%s %s\n\n", cmp.Or(found.token, found.Schedule.Token()), command)
	}
	fmt.Fprintln(out, f.verdict())
	switch delay := f.maxDelay.Milliseconds(); {
	case f.sampled:
		fmt.Fprintf(out, "Sockets, children and workers have too many timings to try, so these were drawn at random, with up to %d ms of delay a run.\n", delay)
	case f.Outside:
		fmt.Fprintln(out, "The script also waits on sockets, child processes or workers, whose timing was not varied.")
	}
}

func (f *Findings) verdict() string {
	outcomes, runs := trace.Count(len(f.Outcomes), "outcome"), trace.Count(f.Runs, "run")
	complete := fmt.Sprintf("The search is complete after %s, within its bounds: %d ms of delay a run, and pauses of up to %d ms.",
		runs, f.maxDelay.Milliseconds(), min(slack, f.maxDelay).Milliseconds())
	switch {
	case f.Outside:
		return fmt.Sprintf("%s so far. The search stopped after %s.", outcomes, runs)
	case !f.Complete:
		return fmt.Sprintf("%s so far. The search stopped after %s; a higher --runs may find more.", outcomes, runs)
	case len(f.Outcomes) == 1:
		return outcomes + ": the order is the same under every timing tried. " + complete
	}
	return outcomes + ": the order depends on timing. " + complete
}

// printOutput shows long output from just before where it parts from first.
func printOutput(out io.Writer, output, first string) {
	lines, start := slices.Collect(strings.Lines(output)), 0
	if len(lines) > linesShown && output != first {
		for line := range strings.Lines(first) {
			if start == len(lines) || lines[start] != line {
				break
			}
			start++
		}
		if start = max(start-2, 0); start > 0 {
			fmt.Fprintf(out, "  … %s as in outcome 1\n", trace.Count(start, "line"))
		}
	}
	end := min(start+linesShown, len(lines))
	for _, line := range lines[start:end] {
		fmt.Fprintf(out, "  │ %s\n", strings.TrimSuffix(line, "\n"))
	}
	if end < len(lines) {
		fmt.Fprintf(out, "  … %s more\n", trace.Count(len(lines)-end, "line"))
	}
}

func sourceLine(site trace.Site) string {
	path := site.File
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
		path = address.Path
	}
	source, _ := os.ReadFile(path)
	lines := strings.Split(strings.TrimPrefix(string(source), "\uFEFF"), "\n")
	if site.Line < 1 || site.Line > len(lines) {
		return ""
	}
	return fmt.Sprintf("%.120s", strings.TrimSpace(lines[site.Line-1]))
}
