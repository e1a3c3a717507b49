package diff

// The order of callbacks, from the records that recorder.cjs mixes into stdout.

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"minijs/host/trace"
)

//go:embed recorder.cjs
var recorder []byte

const (
	// recordMark starts a record, which a newline ends.
	recordMark = "\x00\x1eorder "
	// callbacksShown is how many callbacks a report shows on each side of a difference.
	callbacksShown = 5
)

var errNoRecords = errors.New("the recorder of callbacks did not start")

func writeRecorder() (path string, err error) {
	file, err := os.CreateTemp("", "minijs-order-*.cjs")
	if err != nil {
		return "", err
	}
	_, err = file.Write(recorder)
	return file.Name(), errors.Join(err, file.Close())
}

// A Callback is one call of a script's function from outside the script.
type Callback struct {
	// Kind is what scheduled it, such as "setTimeout", "await" or "'data' listener".
	Kind string `json:"kind"`
	// File and Line say where.
	File string `json:"file"`
	Line int    `json:"line"`
	// Nth counts the callbacks of the kind that the line has scheduled, from 1.
	Nth int `json:"nth"`
}

type callback struct {
	Callback
	id callbackID
	// offset is where its record starts in stdout.
	offset int
}

// A callbackID is equal in two runs for the callback with the same ancestry.
type callbackID int

// A lineage tells a callback from any other, even from one of the same line.
type lineage struct {
	Callback
	// parent is the callback that scheduled it, after so many siblings.
	parent   callbackID
	siblings int
	// repeat counts the earlier calls of an interval or a listener.
	repeat int
}

// callbackNames gives the same ids to all the runs of a trial.
type callbackNames map[lineage]callbackID

// takeRecords parts the script's own output from the records.
func (names callbackNames) takeRecords(stdout string) (printed string, callbacks []callback, err error) {
	var output strings.Builder
	repeats := map[lineage]int{}
	for rest := stdout; ; {
		before, after, found := strings.Cut(rest, recordMark)
		if output.WriteString(before); !found {
			break
		}
		var text string
		offset := len(stdout) - len(rest) + len(before)
		text, rest, _ = strings.Cut(after, "\n")
		var record struct {
			Callback
			Parent, Siblings int
		}
		if json.Unmarshal([]byte(text), &record) != nil || record.Parent < 0 || record.Parent >= max(len(callbacks), 1) {
			return "", nil, fmt.Errorf("cannot read the record of a callback: %.100q", text)
		}
		name := lineage{Callback: record.Callback, siblings: record.Siblings}
		if len(callbacks) > 0 {
			name.parent = callbacks[record.Parent].id
		}
		if name.Nth = 0; name.Kind == "await" {
			name.Line = 0 // engines place an await of several lines differently
		}
		repeats[name]++
		name.repeat = repeats[name]
		if names[name] == 0 {
			names[name] = callbackID(len(names) + 1)
		}
		callbacks = append(callbacks, callback{record.Callback, names[name], offset})
	}
	if len(callbacks) == 0 {
		return "", nil, errNoRecords
	}
	return output.String(), callbacks, nil
}

// An OrderDifference shows two sequences of callbacks around where they part.
type OrderDifference struct {
	// At is the number of the first callback that differs. The main script is 0.
	At int `json:"at"`
	// From is the number of the first callback in Node and Minijs.
	From   int        `json:"from"`
	Node   []Callback `json:"node"`
	Minijs []Callback `json:"minijs"`
}

func orderDifference(theirs, ours observation) *OrderDifference {
	at := sharedLength(theirs.order(), ours.order())
	if at == len(theirs.callbacks) && at == len(ours.callbacks) {
		return nil
	}
	d := &OrderDifference{At: at, From: max(at-callbacksShown, 0)}
	excerpt := func(all []callback) (shown []Callback) {
		for _, c := range all[d.From:min(at+callbacksShown, len(all))] {
			shown = append(shown, c.Callback)
		}
		return shown
	}
	d.Node, d.Minijs = excerpt(theirs.callbacks), excerpt(ours.callbacks)
	return d
}

// isFixed reports whether no timing could change the difference: a queued tick or
// microtask runs before anything that waits.
func (d *OrderDifference) isFixed() bool {
	isQueued := func(shown []Callback) bool {
		at := d.At - d.From
		return at < len(shown) && (shown[at].Kind == "process.nextTick" || shown[at].Kind == "queueMicrotask")
	}
	return isQueued(d.Node) || isQueued(d.Minijs)
}

func (d *OrderDifference) print(out io.Writer, node, subject string) {
	fmt.Fprintf(out, "The order parts at callback %d. Each is shown with the line that scheduled it:\n", d.At)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\t\t%s\t%s\n", node, subject)
	for i := range max(len(d.Node), len(d.Minijs)) {
		pointer := ""
		if d.From+i == d.At {
			pointer = ">"
		}
		fmt.Fprintf(table, "%s\t%d\t%s\t%s\n", pointer, d.From+i, cell(d.Node, i), cell(d.Minijs, i))
	}
	_ = table.Flush()
}

func cell(callbacks []Callback, index int) string {
	switch {
	case index > len(callbacks):
		return ""
	case index == len(callbacks):
		return "(no more)"
	case callbacks[index].File == "":
		return callbacks[index].Kind
	}
	c := callbacks[index]
	text := fmt.Sprintf("%s (%s)", c.Kind, &trace.Site{File: c.File, Line: c.Line})
	if c.Nth > 1 {
		text += fmt.Sprintf(" #%d", c.Nth)
	}
	return text
}
