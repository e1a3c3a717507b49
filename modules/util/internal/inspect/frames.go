package inspect

// The lines of a stack.

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

const (
	// minSharedFrames is the shortest run shared with a cause that is left out.
	minSharedFrames = 4
	// minRepeatedFrames is the fewest repeated frames that are left out.
	minRepeatedFrames = 3
	// defaultFrames is the length of stack up to which repeats are kept.
	defaultFrames = 10
)

// frames shortens and colours the lines of a stack.
func (p *printer) frames(err *goja.Object, lines []string) []string {
	if cause := p.peek(err, "cause"); engine.IsError(cause) {
		if _, causeFrames, ok := strings.Cut(p.stackOf(cause.(*goja.Object)), frameStart); ok {
			lines = p.withoutShared(lines, strings.Split(frameStart[1:]+causeFrames, "\n"))
		}
	}
	if len(lines) > defaultFrames {
		lines = p.withoutRepeats(lines)
	}
	if p.colors {
		for i, line := range lines {
			lines[i] = p.colorFrame(line)
		}
	}
	return lines
}

func commonLength(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func (p *printer) withoutShared(lines, cause []string) []string {
	for start, line := range lines {
		if at := slices.Index(cause, line); at >= 0 {
			if shared := commonLength(lines[start:], cause[at:]); shared >= minSharedFrames {
				note := fmt.Sprintf("    ... %d lines matching cause stack trace ...", shared-2)
				return slices.Replace(lines, start+1, start+shared-1, p.style(note, "undefined"))
			}
		}
	}
	return lines
}

// withoutRepeats folds the runs of frames that recursion leaves.
func (p *printer) withoutRepeats(lines []string) (kept []string) {
	for len(lines) > 0 {
		period, repeats := longestRepeat(lines)
		if period*repeats < minRepeatedFrames {
			kept, lines = append(kept, lines[0]), lines[1:]
			continue
		}
		above := "lines ..."
		if repeats > 1 {
			above = fmt.Sprintf("%d lines %d times...", period, repeats)
		}
		note := fmt.Sprintf("    ... collapsed %d duplicate lines matching above %s", period*repeats, above)
		kept = append(append(kept, lines[:period]...), p.style(note, "undefined"))
		lines = lines[period*(repeats+1):]
	}
	return kept
}

// longestRepeat finds the opening run whose immediate repeats cover the most lines.
func longestRepeat(lines []string) (period, repeats int) {
	for length := 1; 2*length <= len(lines) && period*repeats < len(lines)-length; length++ {
		if times := commonLength(lines, lines[length:]) / length; times*length > period*repeats {
			period, repeats = length, times
		}
	}
	return period, repeats
}

// colorFrame greys the runtime's own frames and the working directory, and
// underlines the names of packages.
func (p *printer) colorFrame(line string) string {
	if strings.HasPrefix(line, "    at node:") || strings.HasPrefix(line, "    at ") && strings.Contains(line, " (node:") {
		return p.style(line, "undefined")
	}
	segments := strings.Split(line, "/")
	for i := 1; i+2 < len(segments); i++ {
		if segments[i] == "node_modules" {
			end := i + 2
			if strings.HasPrefix(segments[i+1], "@") && end+1 < len(segments) {
				end++
			}
			segments = slices.Replace(segments, i+1, end, p.style(strings.Join(segments[i+1:end], "/"), "module"))
		}
	}
	line = strings.Join(segments, "/")

	directory, err := os.Getwd()
	before, after, found := strings.Cut(line, directory+"/")
	if err != nil || !found {
		return line
	}
	outside := strings.TrimSuffix(strings.TrimSuffix(before, "file://"), "(")
	if strings.HasPrefix(before[len(outside):], "(") && strings.HasSuffix(after, ")") {
		after = after[:len(after)-1] + p.style(")", "undefined")
	}
	return outside + p.style(before[len(outside):]+directory+"/", "undefined") + after
}
