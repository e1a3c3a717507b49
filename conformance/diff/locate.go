package diff

// Finds where two outputs part, and the callback that printed the line.

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minijs/host/trace"
)

// A Difference is the first line of stdout on which the two part.
type Difference struct {
	Line int `json:"line"`
	// Node and Minijs are that line, or absent where the output has ended.
	Node   *string `json:"node"`
	Minijs *string `json:"minijs"`

	// The rest says what printed minijs's line, when a traced run printed it too.
	PrintedAt   string     `json:"printedAt,omitempty"`
	Phase       string     `json:"phase,omitempty"`
	Iteration   uint64     `json:"iteration,omitempty"`
	Kind        trace.Kind `json:"kind,omitempty"`
	Callback    string     `json:"callback,omitempty"`
	ScheduledAt string     `json:"scheduledAt,omitempty"`
}

// locate returns nil when stdout differs in nothing but masked words.
func (t *trial) locate(ctx context.Context, ours observation, seen evidence) *Difference {
	got, want := lines(ours.Stdout), lines(seen.runs[0].Stdout)
	maskedStdout := func(run observation) []string { return seen.masked(run)[:len(lines(run.Stdout))] }
	wantMasked := maskedStdout(seen.runs[0])
	at := sharedLength(maskedStdout(ours), wantMasked)
	if at == len(got) && at == len(want) {
		return nil
	}
	lineOf := func(lines []string) *string {
		if at == len(lines) {
			return nil
		}
		return new(strings.TrimSuffix(lines[at], "\n"))
	}
	d := &Difference{Line: at + 1, Node: lineOf(want), Minijs: lineOf(got)}
	if d.Minijs != nil && t.subject.program == t.Minijs {
		t.findPrinter(ctx, d, func(traced observation) bool { return sharedLength(maskedStdout(traced), wantMasked) == at })
	}
	return d
}

// findPrinter runs minijs again, traced, to see what prints the line. It leaves
// d alone if that run does not part from node at the same place.
func (t *trial) findPrinter(ctx context.Context, d *Difference, partsThere func(observation) bool) {
	folder, err := os.MkdirTemp("", "minijs-diff")
	if err != nil {
		return
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "trace.jsonl")
	tracing := *t
	tracing.Order, tracing.args = false, slices.Concat([]string{"--trace-out=" + path}, t.commandLine())
	if traced, err := tracing.observe(ctx, t.subject); err != nil || !partsThere(traced) {
		return
	}
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()

	var running trace.Event
	var iteration uint64
	linesLeft := d.Line - 1
	for event := range trace.ReadJSONL(file) {
		switch {
		case event.Thread != 0:
		case event.Type == trace.Iteration:
			iteration = event.Iteration
		case event.Type == trace.Enter:
			running = event
		case event.Type == trace.Output && event.FD == 1:
			// A final newline ends a line; it does not start the next.
			if strings.Count(strings.TrimSuffix(event.Text, "\n"), "\n") >= linesLeft {
				d.Phase, d.Iteration, d.Kind, d.Callback = running.Phase, iteration, running.Kind, running.Label()
				d.PrintedAt, d.ScheduledAt = describeSite(event.At), describeSite(running.At)
				return
			}
			linesLeft -= strings.Count(event.Text, "\n")
		}
	}
}

func describeSite(at *trace.Site) string {
	if at == nil {
		return ""
	}
	return at.String()
}
