package trace

// The lines of a text trace that are about requests and errors.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// requestNames remembers the names of recent requests, in two generations so that it stays small.
type requestNames struct{ recent, older map[uint64]string }

const namesKept = 1 << 15

func (n *requestNames) add(id uint64, name string) {
	if n.recent == nil || len(n.recent) == namesKept {
		n.recent, n.older = map[uint64]string{}, n.recent
	}
	n.recent[id] = shortened(name, longestName)
}

func (n *requestNames) describe(id uint64) string {
	return describeRequest(id, cmp.Or(n.recent[id], n.older[id]))
}

// longestName is how many bytes of a request's name a callback's line has room for.
const longestName = 100

// shortened cuts text to at most limit bytes, between characters.
func shortened(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

func (w *text) worksFor(request uint64) string {
	if request == 0 {
		return ""
	}
	return "  " + w.names.describe(request)
}

// precise has three figures or more, so that rounded parts still add up.
func (m Micros) precise() string {
	decimals := 0
	for limit := Micros(100_000); m < limit && decimals < 3; limit /= 10 {
		decimals++
	}
	return strconv.FormatFloat(float64(m)/1000, 'f', decimals, 64) + " ms"
}

// result is the status or the outcome of a request that has ended.
func (e *Event) result() string {
	if e.Status != 0 {
		return strconv.Itoa(e.Status)
	}
	return printable(e.Text)
}

func (w *text) requestLine(e *Event) string {
	name := printable(e.Name)
	if e.Peer != "" {
		name += " to " + printable(e.Peer)
	}
	if e.Within != 0 {
		name += fmt.Sprintf(" for R%d", e.Within)
	}
	return fmt.Sprintf("%s %s %s → %s in %s: %s", w.paint(bold, fmt.Sprintf("%6s", fmt.Sprintf("R%d", e.Request))),
		w.paint(blue, fmt.Sprintf("%-9s", printable(string(e.Kind)))), name, e.result(), e.Duration.precise(), describeParts(e))
}

// partsNamed is how many of a request's parts its line names.
const partsNamed = 8

// describeParts lists where a request's time went, longest first.
func describeParts(e *Event) string {
	var subjects []string
	totals := map[string]Micros{}
	for _, part := range e.Parts {
		subject := part.describe()
		if part.Kind == ScriptPart && e.Busy != nil {
			subject += ", busy at " + e.Busy.inFunction()
		}
		if _, known := totals[subject]; !known {
			subjects = append(subjects, subject)
		}
		totals[subject] += part.Duration
	}
	slices.SortStableFunc(subjects, func(a, b string) int { return cmp.Compare(totals[b], totals[a]) })
	var texts []string
	var rest Micros
	for _, subject := range subjects {
		if len(texts) == partsNamed {
			rest += totals[subject]
		} else {
			texts = append(texts, totals[subject].precise()+" "+subject)
		}
	}
	if rest > 0 {
		texts = append(texts, rest.precise()+" in shorter parts")
	}
	return strings.Join(texts, "; ")
}

func (p Part) describe() string {
	subject := (&Task{Name: p.Name, At: p.At}).Describe()
	if p.Kind == LoopPart {
		switch {
		case p.Request != 0:
			return "waiting for the loop, held by " + describeRequest(p.Request, p.RequestName)
		case p.Run != 0:
			return fmt.Sprintf("waiting for the loop, held by #%d %s", p.Run, subject)
		}
		return strings.TrimSpace("waiting for the loop " + printable(p.Name))
	}
	if p.Kind == SocketPart && p.Peer != "" {
		subject = (&Task{Name: "socket " + p.Peer, At: p.At}).Describe()
	}
	if p.Request != 0 {
		subject += " of " + describeRequest(p.Request, p.RequestName)
	}
	switch {
	case p.Kind == ScriptPart:
		return "JavaScript"
	case p.Name == "":
		return "in other waits (" + printable(string(p.Kind)) + ")"
	case p.Kind == PoolQueuePart && p.Behind != "":
		return "waiting for the pool, " + subject + " behind " + printable(p.Behind)
	case p.Kind == PoolQueuePart:
		return "waiting for the pool, " + subject
	case p.Kind == PoolPart:
		return "on the pool, " + subject
	case p.Kind == TimerPart:
		return "timer, " + subject
	}
	return "waiting for " + subject
}

// A requestTally counts a thread's requests, and keeps the slowest for its summary.
type requestTally struct {
	count   int
	slowest []timedRequest
}

type timedRequest struct {
	id   uint64
	took Micros
}

const slowestNamed = 5

func (t *requestTally) add(e *Event) {
	t.count++
	at, _ := slices.BinarySearchFunc(t.slowest, e.Duration, func(r timedRequest, took Micros) int { return cmp.Compare(took, r.took) })
	t.slowest = slices.Insert(t.slowest, at, timedRequest{e.Request, e.Duration})
	t.slowest = t.slowest[:min(len(t.slowest), slowestNamed)]
}

func (t *requestTally) String() string {
	var slowest []string
	for _, r := range t.slowest {
		slowest = append(slowest, fmt.Sprintf("R%d %s", r.id, r.took))
	}
	return Count(t.count, "request") + ", slowest first: " + strings.Join(slowest, ", ")
}

func (w *text) chainLines(e *Event) []string {
	heading := "The callbacks that led to this " + printable(e.Code)
	if e.Request != 0 {
		heading += " in " + w.names.describe(e.Request)
	}
	return append([]string{w.paint(red, heading+", latest first:")}, describeChain(e.Chain)...)
}

func describeChain(links []Link) (lines []string) {
	for i, link := range links {
		origin := ""
		if link.At != nil {
			origin = "from " + link.At.String()
		}
		if link.Resolved && i+1 < len(links) {
			origin += fmt.Sprintf(", resolved by #%d", links[i+1].Run)
		}
		label := (&Task{Name: link.Name, Function: link.Function}).Label()
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("#%-6d %-9s %-34s %s", link.Run, printable(string(link.Kind)), label, origin)))
		if link.Cut {
			lines = append(lines, "… and earlier ones")
		}
	}
	for i, line := range lines {
		lines[i] = "  " + line
	}
	return lines
}
