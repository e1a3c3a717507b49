package trace

// The writer of text.

import (
	"fmt"
	"io"
	"strings"
)

// TextOptions configure a text trace.
type TextOptions struct {
	Filter Filter
	Colour bool
	// Shared says, by descriptor, which of the script's outputs lead where the trace does.
	Shared [3]bool
	// Transcript copies the script's output into the trace.
	Transcript bool
}

// NewText returns a writer of text for people. It writes each line at once.
func NewText(out io.Writer, options TextOptions) Writer {
	return &text{out: out, TextOptions: options, threads: map[int]*threadText{}}
}

// NewTextFile is NewText for a file of its own.
func NewTextFile(file io.WriteCloser, filter Filter) Writer {
	buffered := newStream(file)
	return &text{out: buffered, file: &buffered, TextOptions: TextOptions{Filter: filter, Transcript: true}, threads: map[int]*threadText{}}
}

type text struct {
	TextOptions
	out     io.Writer
	file    *stream
	threads map[int]*threadText
	names   requestNames
	// midLine says that the script's last output did not end its line.
	midLine bool
}

func (w *text) Write(e *Event) {
	if e.Type == Start {
		w.threads[e.Thread] = &threadText{text: w, browser: e.Browser}
		if e.Thread != 0 {
			w.threads[e.Thread].prefix = fmt.Sprintf("[worker %d] ", e.Thread)
		}
	}
	if e.Type == RequestStart {
		w.names.add(e.Request, e.Name)
	}
	if t := w.threads[e.Thread]; t != nil {
		t.write(e)
	}
	if e.Type == Exit {
		delete(w.threads, e.Thread)
	}
}

// Flush shows the waits and callbacks that are taking long, and the output held for them.
func (w *text) Flush(now Micros) {
	for _, t := range w.threads {
		if t.call != nil && now-t.call.Time > blockLimit {
			t.showCall(stillRunning)
		} else if t.asleepSince != 0 && now-t.asleepSince > blockLimit {
			t.catchUp()
		}
	}
	if w.file != nil {
		_ = w.file.Flush()
	}
}

func (w *text) Close() error {
	for _, t := range w.threads {
		t.showCall(stillRunning)
		t.showAfter()
		t.catchUp()
	}
	if w.file == nil {
		return nil
	}
	return w.file.close()
}

// Hold delays output until its callback's line, which needs the duration, is out.
func (w *text) Hold(thread, fd int, data []byte) bool {
	t := w.threads[thread]
	if !w.Shared[fd] || t == nil {
		return false
	}
	t.hold(string(data))
	return true
}

func (w *text) Release(thread int) {
	if t := w.threads[thread]; t != nil && w.file == nil {
		t.showCall(stillRunning)
	}
}

// A style is the parameter of an ANSI colour sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	blue   style = "34"
	purple style = "35"
	cyan   style = "36"
)

func styleOf(kind Kind) style {
	switch kind {
	case Tick:
		return purple
	case Microtask:
		return cyan
	case Timer:
		return yellow
	case Immediate, AnimationFrame:
		return green
	case Script, Lifecycle:
		return bold
	}
	return blue
}

func (w *text) paint(s style, words string) string {
	if !w.Colour || s == plain {
		return words
	}
	return "\x1b[" + string(s) + "m" + words + "\x1b[0m"
}

// A failed write to stderr is not worth an error there; a file reports it on Close.
func (w *text) print(words string) { _, _ = io.WriteString(w.out, words) }

func (w *text) printLine(line string) {
	if w.midLine {
		line, w.midLine = "\n"+line, false
	}
	w.print(line + "\n")
}

func (w *text) printOutput(output string) {
	if output != "" {
		w.print(output)
		w.midLine = !strings.HasSuffix(output, "\n")
	}
}
