package races

// Puts steps and places into words.

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"
	"unicode"

	"minijs/conformance/internal/timing"
	"minijs/host/trace"
)

// A Line is a line of source.
type Line struct {
	// At is "file:line".
	At   string `json:"at"`
	Text string `json:"text"`
}

func lineAt(site trace.Site) Line {
	const longest = 110
	source, _ := os.ReadFile(pathOf(site))
	lines := strings.Split(strings.TrimPrefix(string(source), "\uFEFF"), "\n")
	if site.Line < 1 || site.Line > len(lines) {
		return Line{At: site.String()}
	}
	text := []rune(strings.TrimSpace(lines[site.Line-1]))
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return Line{site.String(), printable(string(text))}
}

func pathOf(site trace.Site) string {
	if address, err := url.Parse(site.File); err == nil && address.Scheme == "file" {
		return address.Path
	}
	return site.File
}

func linesOf(place timing.Place) (lines []Line) {
	if place.Library != nil {
		lines = append(lines, lineAt(*place.Library))
	}
	for _, site := range telling(place.Stack) {
		lines = append(lines, lineAt(site))
	}
	return lines
}

// telling keeps the line that does something, and the outermost, which say on whose behalf.
func telling(stack []trace.Site) []trace.Site {
	sites := slices.CompactFunc(slices.Clone(stack), func(a, b trace.Site) bool { return a.File == b.File && a.Line == b.Line })
	// The call at the foot of an immediately invoked function says nothing.
	sites = slices.DeleteFunc(sites, func(site trace.Site) bool { return site != sites[0] && strings.HasPrefix(lineAt(site).Text, "})(") })
	if len(sites) > 3 {
		return slices.Delete(sites, 1, len(sites)-2)
	}
	return sites
}

// ranLines returns the user's line that a step ran, and then where it was asked for.
func ranLines(record *timing.Record, step *timing.Step) []Line {
	ran, ok := record.Ran[step.Name]
	if !ok && step.Source != nil && step.Source.Made != nil {
		ran = step.Source.Made.Stack[0]
	} else if !ok {
		return linesOf(step.Place)
	}
	if step.Source != nil {
		return []Line{lineAt(ran)}
	}
	first := lineAt(ran)
	return append([]Line{first}, slices.DeleteFunc(linesOf(step.Place), func(line Line) bool { return line == first })...)
}

// where is a place in short: "app.js:4, from line 12".
func where(place timing.Place) string {
	switch sites := telling(place.Stack); {
	case len(sites) > 1 && sites[0].File == sites[len(sites)-1].File:
		return fmt.Sprintf("%s, from line %d", &sites[0], sites[len(sites)-1].Line)
	case len(sites) > 1:
		return fmt.Sprintf("%s, from %s", &sites[0], &sites[len(sites)-1])
	case len(sites) == 1:
		return sites[0].String()
	case place.Library != nil:
		return place.Library.String()
	}
	return ""
}

// operation names what a step is the work or the callback of.
func operation(record *timing.Record, step *timing.Step) string {
	text := step.What
	switch {
	case step.What == "main":
		text = "the main script"
	case step.Source != nil && step.Source.Ends:
		text = "the end of " + step.Source.Label
	case step.Source != nil && step.What == "socket read":
		text = "input on " + step.Source.Label
	case step.Source != nil && step.What == "child exit":
		text = "the exit of " + step.Source.Label
	case step.Source != nil && step.What == "socket connect":
		text = "the making of " + step.Source.Label
	case step.Source != nil:
		text += " on " + step.Source.Label
	}
	if at := where(step.Place); at != "" {
		text += " (" + at + ")"
	}
	if thread := record.Threads[step.Thread]; thread != nil && thread.Worker != 0 {
		text += fmt.Sprintf(" in worker %d", thread.Worker)
	} else if thread != nil {
		text += " of the child " + trace.ShortPath(thread.Script)
	}
	return printable(text)
}

func callback(record *timing.Record, step *timing.Step) string {
	switch {
	case step.Class == timing.Work:
		return "as the pool does its " + strings.TrimPrefix(step.What, "fs.")
	case step.What == "main":
		return "in " + operation(record, step)
	}
	return "after " + operation(record, step)
}

func (f *finding) departures() (words []string) {
	for _, departure := range f.flipped.schedule {
		words = append(words, f.describe(departure))
	}
	return words
}

// describe puts a departure into words.
func (f *finding) describe(d timing.Departure) string {
	if d.Effect == timing.Random {
		at := slices.IndexFunc(f.flipped.Uses, func(use *timing.Use) bool { return use.Kind == "random" && len(use.Stack) > 0 })
		if at >= 0 {
			return "Math.random() (first at " + where(f.flipped.Uses[at].Place) + ") gives other numbers"
		}
		return "Math.random() gives other numbers"
	}
	step, r := f.stepOf(d.Step)
	if step == nil {
		return d.String()
	}
	what, length := operation(r.Record, step), fmt.Sprintf("%d ms", milliseconds(cmp.Or(f.needs[d.Step], d.Delay())))
	if needs := f.needs[d.Step]; d.Until != 0 && needs > time.Millisecond {
		length = fmt.Sprintf("%d ms", needs.Round(time.Millisecond).Milliseconds())
	} else if d.Until != 0 && needs > 0 {
		length = "under 1 ms"
	}
	switch {
	case d.Effect == timing.Early:
		return what + " takes effect at once, ahead of the code that follows its call"
	case d.Effect == timing.Cut:
		return fmt.Sprintf("%s is cut after %d of its %d bytes", what, d.Amount, step.Source.Size)
	case d.Effect == timing.Pause:
		return "the thread stalls for " + length + " before it starts " + what
	case d.Effect == timing.Stall:
		return "the thread stalls for " + length + " before " + what
	case step.Class == timing.Work:
		return what + " takes effect " + length + " late"
	case step.Source == nil:
		return what + " reports " + length + " late"
	}
	return what + " comes " + length + " late"
}

// printable keeps a program's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
