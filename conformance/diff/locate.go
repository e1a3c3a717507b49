package diff

// Finds where two outputs part, and the callback that printed the line.

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"minijs/conformance/internal/launch"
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

// locate returns nil when only the exits differ.
func (c Comparer) locate(ctx context.Context, args []string, ours, theirs launch.Outcome) *Difference {
	if ours.Stdout == theirs.Stdout {
		return nil
	}
	got, want := lines(ours.Stdout), lines(theirs.Stdout)
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	lineOf := func(lines []string) *string {
		if at == len(lines) {
			return nil
		}
		return new(strings.TrimSuffix(lines[at], "\n"))
	}
	d := &Difference{Line: at + 1, Node: lineOf(want), Minijs: lineOf(got)}
	if d.Minijs != nil {
		c.findPrinter(ctx, args, strings.Join(got[:at], ""), want[min(at, len(want)):], d)
	}
	return d
}

// findPrinter runs minijs again, traced, to see what prints the line after agreed.
// It leaves d alone if that run does not part from node at the same place.
func (c Comparer) findPrinter(ctx context.Context, args []string, agreed string, wantedNext []string, d *Difference) {
	folder, err := os.MkdirTemp("", "minijs-diff")
	if err != nil {
		return
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "trace.jsonl")
	traced, _ := c.run(ctx, c.Minijs, append([]string{"--trace-out=" + path}, args...))
	rest, agrees := strings.CutPrefix(traced.Stdout, agreed)
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	if !agrees || len(wantedNext) > 0 && strings.HasPrefix(rest, wantedNext[0]) && strings.HasSuffix(wantedNext[0], "\n") {
		return
	}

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
				d.PrintedAt, d.ScheduledAt = place(event.At), place(running.At)
				return
			}
			linesLeft -= strings.Count(event.Text, "\n")
		}
	}
}

func place(at *trace.Site) string {
	if at == nil {
		return ""
	}
	return at.String()
}
