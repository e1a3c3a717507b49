package races

// Finds, in a failing run's output, the test that failed and the lines that say how.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"minijs/conformance/internal/launch"
)

// linesShown is the most lines of a failure that a report quotes.
const linesShown = 10

// A Failure is how a run failed.
type Failure struct {
	// Ending is "exit 1", "signal SIGSEGV" or "hang".
	Ending string `json:"ending"`
	// Test is the first test that a reporter calls failed.
	Test   string   `json:"test,omitempty"`
	Output []string `json:"output"`
}

func failureOf(r *run) *Failure {
	colour := regexp.MustCompile(`\x1b\[[\d;]*m`)
	stdout, stderr := colour.ReplaceAllString(r.Stdout, ""), colour.ReplaceAllString(r.Stderr, "")
	f := &Failure{Ending: r.Ending, Test: failedTest(stdout + stderr)}
	switch {
	case r.Hang != "":
		f.Ending, f.Output = "hang", strings.Split(r.Hang, "\n")
	case r.Ending == launch.TimedOut:
		f.Ending, f.Output = "hang", []string{"it had to be killed; see --timeout"}
	default:
		f.Output = excerpt(stderr+"\n"+stdout, stdout+"\n"+stderr)
	}
	for i, line := range f.Output {
		f.Output[i] = printable(fmt.Sprintf("%.200s", line))
	}
	return f
}

// failedTest knows TAP and the usual reporters' marks: ✖, ✘, ● and a number.
func failedTest(output string) string {
	for _, pattern := range []string{
		`(?m)^\s*not ok \d+ -? ?(.+)$`,
		`(?m)^\s*✖ (.+?) \([\d.]+ms\)$`,
		`(?m)^\s*✘ \[fail\]: (.+)$`,
		`(?m)^\s*● (.+)$`,
		`(?ms)^\s*\d+ failing$.*?^\s*1\) (.+?):$`,
	} {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(output, -1) {
			if name := strings.Join(strings.Fields(match[1]), " "); !strings.Contains(name, "# TODO") && name != "Console" {
				return printable(name)
			}
		}
	}
	return ""
}

// excerpt returns the first error in text with its first frame of the user's, or else the end of fallback.
func excerpt(text, fallback string) []string {
	isBlank := func(line string) bool { return strings.TrimSpace(line) == "" }
	isError, isFrame := regexp.MustCompile(`^\s*\[?(\w*Error\b.*|error): |^\s*● `), regexp.MustCompile(`^\s+at `)
	lines := slices.DeleteFunc(strings.Split(text, "\n"), isBlank)
	start := slices.IndexFunc(lines, isError.MatchString)
	if start < 0 {
		lines = slices.DeleteFunc(strings.Split(fallback, "\n"), isBlank)
		return lines[max(len(lines)-linesShown, 0):]
	}
	lines = slices.DeleteFunc(lines[start:], func(line string) bool { return strings.HasPrefix(line, "minijs v") })
	indent := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " "))]
	for i := range lines {
		lines[i] = strings.TrimPrefix(lines[i], indent)
	}
	frames := slices.IndexFunc(lines, isFrame.MatchString)
	if frames < 0 {
		return lines[:min(len(lines), linesShown)]
	}
	message := slices.Clone(lines[:min(frames, linesShown-1)])
	for _, line := range lines[frames:] {
		if !isFrame.MatchString(line) {
			break
		}
		if strings.Contains(line, "/") && !strings.Contains(line, "node:") && !strings.Contains(line, "node_modules") {
			return append(message, strings.TrimSuffix(line, " {"))
		}
	}
	return message
}

// isLike reports whether two failures have one ending, test and class of error.
func (f *Failure) isLike(other *Failure) bool {
	return f.Ending == other.Ending && f.Test == other.Test && f.errorName() == other.errorName()
}

// errorName is the class of the error in the output, if there is one.
func (f *Failure) errorName() string {
	return regexp.MustCompile(`\w*Error\b`).FindString(strings.Join(f.Output, "\n"))
}
