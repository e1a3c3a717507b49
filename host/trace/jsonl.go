package trace

// The writer and reader of .jsonl.

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"unicode/utf8"
)

// A stream is the buffered file under a writer. Its first error sticks.
type stream struct {
	*bufio.Writer
	file io.Closer
}

func newStream(file io.WriteCloser) stream { return stream{bufio.NewWriterSize(file, 64<<10), file} }

func (s stream) close() error {
	if err := errors.Join(s.Flush(), s.file.Close()); err != nil {
		return fmt.Errorf("the trace is incomplete: %w", err)
	}
	return nil
}

// NewJSONL returns a writer of one JSON object per line and event.
func NewJSONL(file io.WriteCloser) Writer { return &jsonl{out: newStream(file)} }

type jsonl struct {
	out stream
}

func (w *jsonl) Flush(Micros) { _ = w.out.Flush() }
func (w *jsonl) Close() error { return w.out.close() }

func (w *jsonl) Write(event *Event) {
	if event.Type == Source {
		event = &Event{Type: Source, Time: event.Time, Thread: event.Thread, Microtasks: event.Microtasks, File: event.File, Digest: cmp.Or(event.Digest, digestOf(event.Text))}
	}
	_, _ = w.out.Write(jsonLine(w.out.AvailableBuffer()).event(event))
}

// A jsonLine encodes events as encoding/json would, several times faster, which
// a busy server's trace needs.
type jsonLine []byte

func (l jsonLine) event(e *Event) jsonLine {
	l = append(append(append(l, `{"type":"`...), e.Type...), `","t":`...)
	l = strconv.AppendInt(l, int64(e.Time), 10)
	l = l.number("thread", int64(e.Thread)).number("version", int64(e.Version)).flag("browser", e.Browser).number("run", int64(e.Run))
	l = l.number("task", int64(e.ID)).text("kind", string(e.Kind)).text("name", e.Name).text("fn", e.Function).flag("builtin", e.Builtin)
	l = l.site("at", e.At).site("origin", e.Origin).number("request", int64(e.Request))
	l = l.number("parent", int64(e.Parent)).text("parentName", e.ParentName).number("delay", int64(e.Delay))
	l = l.number("resolver", int64(e.Resolver)).text("resolverName", e.ResolverName).number("ready", int64(e.Ready))
	l = l.number("microtasks", int64(e.Microtasks)).number("duration", int64(e.Duration)).flag("threw", e.Threw)
	l = l.number("iteration", int64(e.Iteration)).text("phase", e.Phase).number("timeout", int64(e.Timeout))
	l = l.number("poolSize", int64(e.PoolSize)).number("poolThread", int64(e.PoolThread))
	l = l.number("started", int64(e.Started)).number("wait", int64(e.Wait)).number("frame", int64(e.Frame)).number("dropped", int64(e.Dropped))
	l = l.number("fd", int64(e.FD)).text("file", e.File).text("digest", e.Digest).text("code", e.Code).text("text", e.Text)
	l = l.number("within", int64(e.Within)).text("peer", e.Peer).number("status", int64(e.Status)).site("busy", e.Busy).parts(e.Parts)
	// Other events have a stack only for the sake of a page.
	if len(e.Stack) > 0 && (e.Type == Uncaught || e.Type == Warning) {
		l = l.marshalled("stack", e.Stack)
	}
	if len(e.Chain) > 0 {
		l = l.marshalled("chain", e.Chain)
	}
	if e.Summary != nil {
		l = l.marshalled("summary", e.Summary)
	}
	return append(l, "}\n"...)
}

func (l jsonLine) marshalled(name string, value any) jsonLine {
	encoded, _ := json.Marshal(value)
	return append(l.key(name), encoded...)
}

func (l jsonLine) site(name string, at *Site) jsonLine {
	if at == nil {
		return l
	}
	return l.putSite(name, at)
}

func (l jsonLine) putSite(name string, at *Site) jsonLine {
	l = strconv.AppendInt(append(l.key(name), `{"line":`...), int64(at.Line), 10)
	return append(l.number("column", int64(at.Column)).text("file", at.File).text("fn", at.Function), '}')
}

func (l jsonLine) parts(parts []Part) jsonLine {
	if len(parts) == 0 {
		return l
	}
	l = append(l.key("parts"), '[')
	for i := range parts {
		p := &parts[i]
		l = strconv.AppendInt(append(l, `{"duration":`...), int64(p.Duration), 10)
		l = l.text("part", string(p.Kind)).text("name", p.Name).site("at", p.At).text("peer", p.Peer).text("behind", p.Behind)
		l = l.number("run", int64(p.Run)).number("request", int64(p.Request)).text("requestName", p.RequestName).flag("summed", p.Summed)
		l = append(l, "},"...)
	}
	l[len(l)-1] = ']'
	return l
}

func (l jsonLine) key(name string) jsonLine {
	return append(append(append(l, ',', '"'), name...), '"', ':')
}

// Most fields are empty, so number, text and site are kept small enough to be inlined.
func (l jsonLine) number(name string, value int64) jsonLine {
	if value == 0 {
		return l
	}
	return l.putNumber(name, value)
}

func (l jsonLine) putNumber(name string, value int64) jsonLine {
	return strconv.AppendInt(l.key(name), value, 10)
}

func (l jsonLine) flag(name string, value bool) jsonLine {
	if !value {
		return l
	}
	return append(l.key(name), "true"...)
}

func (l jsonLine) text(name, value string) jsonLine {
	if value == "" {
		return l
	}
	return l.putText(name, value)
}

func (l jsonLine) putText(name, value string) jsonLine {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c == '"' || c == '\\' || c >= utf8.RuneSelf {
			return l.marshalled(name, value)
		}
	}
	return append(append(append(l.key(name), '"'), value...), '"')
}

func newerFormat(version int) error {
	return fmt.Errorf("the trace has format %d, and this minijs reads up to %d", version, formatVersion)
}

// ReadJSONL yields the events of a .jsonl trace, or one error and no more.
func ReadJSONL(file io.Reader) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		for decoder := json.NewDecoder(file); decoder.More(); {
			var event Event
			err := decoder.Decode(&event)
			if event.Version > formatVersion {
				err = newerFormat(event.Version)
			}
			if !yield(event, err) || err != nil {
				return
			}
		}
	}
}
