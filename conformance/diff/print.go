package diff

// The text of a comparison.

import (
	"fmt"
	"io"
	"strings"

	"minijs/host/trace"
)

func (c Comparison) print(out io.Writer, node, subject string) {
	fmt.Fprintf(out, "%s: %s\n", c.Verdict, c.Script)
	if c.Reason != "" {
		fmt.Fprintf(out, "  %s\n", strings.TrimRight(c.Reason, "\n"))
	}
	fmt.Fprint(out, c.Diff)
	if d := c.First; d != nil {
		fmt.Fprintf(out, "The first difference is at line %d.%s\n", d.Line, d.explain(subject))
	}
	if c.Order != nil {
		c.Order.print(out, node, subject)
	}
	if c.Stderr != "" {
		fmt.Fprintf(out, "%s wrote to stderr:\n%s\n", subject, strings.TrimRight(c.Stderr, "\n"))
	}
}

func (d *Difference) explain(subject string) string {
	switch {
	case d.Minijs == nil:
		return " " + subject + " printed nothing more."
	case subject != "minijs":
		return ""
	case d.Callback == "":
		return " A traced run did not print it again."
	}
	text := " minijs printed it"
	if d.PrintedAt != "" {
		text += " at " + d.PrintedAt
	}
	if d.Kind == trace.Script {
		return text + ", in the main script, before the loop."
	}
	when := fmt.Sprintf("the %s phase of iteration %d", d.Phase, d.Iteration)
	if d.Phase == trace.OutsideLoop {
		when = "the main phase, outside the loop"
	} else if d.Iteration == 0 {
		when = "the timers phase before iteration 1"
	}
	text += fmt.Sprintf(",\nin %s, from the %s callback of %s", when, d.Kind, d.Callback)
	if d.ScheduledAt != "" {
		text += ", scheduled at " + d.ScheduledAt
	}
	return text + "."
}
