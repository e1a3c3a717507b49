package host

// The reports of --why-alive.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"minijs/host/trace"
)

func (rt *Runtime) explainsLife() bool {
	return rt.Options.Trace != nil && rt.Options.Trace.WhyAlive && rt.Options.ThreadID == 0
}

// ExplainAlive lists what holds the loop open, if --why-alive asked for that.
func (rt *Runtime) ExplainAlive() {
	if !rt.explainsLife() {
		return
	}
	var lines []string
	if running := rt.Trace.Running(); running != nil && running.Kind != trace.Signal {
		lines = append(lines, running.Label()+" is still running"+madeAt("scheduled", running))
	}
	for _, resource := range rt.Resources(true) {
		line := resourceNoun(resource.Type)
		// Node calls a worker a MessagePort too.
		if task := resource.Cause.task; task != nil && (line == "" || task.Name == "worker") {
			line = task.Label()
		}
		if resource.Detail != nil && resource.Detail() != "" {
			line += ", " + resource.Detail()
		}
		if resource.Cause.task != nil {
			lines = append(lines, line+madeAt("made", resource.Cause.task))
		}
	}
	rt.printList("The process is alive because of:", "Nothing holds the loop open.", lines)
}

func madeAt(verb string, task *trace.Task) string {
	switch {
	case task.At == nil:
		return ""
	case task.Origin != nil:
		return ", " + verb + " at " + task.Origin.String() + ", through " + task.At.String()
	}
	return ", " + verb + " at " + task.At.String()
}

// resourceNoun puts Node's name for a kind of handle into plain words.
func resourceNoun(kind string) string {
	switch kind {
	case "TCPServerWrap":
		return "server"
	case "TCPSocketWrap":
		return "socket"
	case "PipeWrap":
		return "pipe"
	case "TTYWrap":
		return "terminal"
	case "ProcessWrap":
		return "child process"
	case "MessagePort":
		return "message port"
	case "FSEventWrap", "StatWatcher":
		return "file watcher"
	}
	return ""
}

// explainAbandoned lists the awaits that a natural exit leaves behind.
func (rt *Runtime) explainAbandoned() {
	if !rt.explainsLife() {
		return
	}
	var lines []string
	for _, at := range slices.SortedFunc(maps.Keys(rt.tracing.awaiting), func(a, b trace.Site) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	}) {
		line := "await at " + at.String()
		if at.Function != "" {
			line += ", in " + at.Function + "()"
		}
		lines = append(lines, slices.Repeat([]string{line}, rt.tracing.awaiting[at])...)
	}
	rt.printList("The loop ran empty, so these never resumed:", "The loop ran empty, and every await resumed.", lines)
}

// printList writes each distinct line once, with its count.
func (rt *Runtime) printList(heading, whenEmpty string, lines []string) {
	var report strings.Builder
	if len(lines) == 0 {
		heading = whenEmpty
	}
	report.WriteString("\n" + heading + "\n")
	counts := map[string]int{}
	for _, line := range lines {
		counts[line]++
	}
	for _, line := range lines {
		if n := counts[line]; n == 1 {
			fmt.Fprintf(&report, "  %s\n", line)
		} else if n > 1 {
			fmt.Fprintf(&report, "  %d × %s\n", n, line)
		}
		delete(counts, line)
	}
	_ = rt.WriteStdio(unix.Stderr, []byte(report.String()))
}
