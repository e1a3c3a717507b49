package trace

// The writer of .json.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
)

// NewChrome returns a writer of Chrome's trace event format, which Perfetto and Chrome's DevTools open.
func NewChrome(file io.WriteCloser) Writer {
	w := &chrome{out: newStream(file), tracks: map[int]*track{}}
	_, _ = w.out.WriteString(`{"displayTimeUnit":"ms","traceEvents":[` + "\n")
	_, _ = w.out.WriteString(`{"ph":"M","pid":1,"tid":0,"ts":0,"name":"process_name","cat":"__metadata","args":{"name":"minijs"}}`)
	return w
}

// Every slice is written whole, as it ends: DevTools pairs begins with ends
// across all threads, which workers would upset.
type chrome struct {
	out    stream
	tracks map[int]*track
}

type track struct {
	id int
	// open are the phase and the callbacks in progress, outermost first.
	open   []slice
	latest nanos
}

type slice struct {
	chromeEvent
	task uint64
	// isEmpty marks a phase in which nothing has happened. It is not written.
	isEmpty bool
}

// nanos is a time that is written in microseconds.
type nanos int64

func (n nanos) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(n)/1000, 'f', -1, 64), nil
}

// stamp moves a time on by nanoseconds until it is after the track's last.
// Importers sort by time, and a tie leaves them to guess which slice holds the other.
func (t *track) stamp(at Micros) nanos {
	t.latest = max(nanos(at)*1000, t.latest+stampStep)
	return t.latest
}

// stampStep leaves room for an importer's rounding.
const stampStep nanos = 4

type chromeEvent struct {
	Step     string            `json:"ph"`
	Process  int               `json:"pid"`
	Track    int               `json:"tid"`
	Time     nanos             `json:"ts"`
	Duration nanos             `json:"dur,omitempty"`
	Name     string            `json:"name"`
	Category string            `json:"cat"`
	Scope    string            `json:"s,omitempty"`
	ID       uint64            `json:"id,omitempty"`
	Binding  string            `json:"bp,omitempty"`
	Args     map[string]string `json:"args,omitempty"`
}

// firstPoolTrack puts the pool's tracks after any worker's.
const firstPoolTrack = 1_000_000

func (w *chrome) Flush(Micros) { _ = w.out.Flush() }

func (w *chrome) Close() error {
	for _, id := range slices.Sorted(maps.Keys(w.tracks)) {
		w.endSlices(w.tracks[id], 0, 0)
	}
	_, _ = w.out.WriteString("\n]}\n")
	return w.out.close()
}

func (w *chrome) put(t *track, event chromeEvent) {
	event.Process, event.Track = 1, t.id
	encoded, _ := json.Marshal(event)
	_, _ = w.out.WriteString(",\n")
	_, _ = w.out.Write(encoded)
}

func (w *chrome) track(id int) *track {
	if w.tracks[id] == nil {
		name := "event loop"
		if id >= firstPoolTrack {
			name = fmt.Sprintf("pool thread %d", id-firstPoolTrack)
		} else if id > 1 {
			name = fmt.Sprintf("worker %d", id-1)
		}
		w.tracks[id] = &track{id: id}
		w.put(w.tracks[id], chromeEvent{Step: "M", Name: "thread_name", Category: "__metadata", Args: map[string]string{"name": name}})
	}
	return w.tracks[id]
}

func (w *chrome) Write(e *Event) {
	t := w.track(e.Thread + 1)
	switch e.Type {
	case Start, Phase:
		w.endSlices(t, 0, e.Time)
		t.open = append(t.open, slice{chromeEvent: chromeEvent{Time: t.stamp(e.Time), Name: cmp.Or(e.Phase, OutsideLoop), Category: "phase"}, isEmpty: true})
	case Wake:
		if e.Duration > 0 {
			t.begin(e.Time-e.Duration, chromeEvent{Name: "wait", Category: "idle", Args: map[string]string{"woken by": e.Text}}, 0)
			w.endSlices(t, len(t.open)-1, e.Time)
		}
	case Schedule:
		w.startArrow(t, e, "schedule "+e.Name, string(e.Kind))
	case Submit:
		w.startArrow(t, e, "submit "+e.Name, "pool")
	case Enter:
		t.begin(e.Time, chromeEvent{Name: e.Label(), Category: string(e.Kind), Args: taskArgs(e)}, e.ID)
	case Leave:
		w.endSlices(t, max(len(t.open)-1, 0), e.Time)
	case Job:
		// Jobs come back in the order in which their thread ran them, unless two loops share it.
		thread, start := w.track(firstPoolTrack+e.PoolThread), nanos(e.Started)*1000+stampStep
		w.putSlice(thread, slice{task: e.ID, chromeEvent: chromeEvent{Time: start, Duration: max(nanos(e.Duration)*1000-2*stampStep, stampStep),
			Name: e.Name, Category: "pool", Args: map[string]string{"waited": e.Wait.String()}}})
	case RequestEnd:
		w.putRequest(t, e)
	case Call:
		w.mark(t, e, e.callee(), nil)
	case Frame:
		w.mark(t, e, fmt.Sprintf("frame %d", e.Frame), map[string]string{"dropped before it": strconv.Itoa(e.Dropped)})
	case Output, Warning, Uncaught:
		w.mark(t, e, cmp.Or(e.Code, "output"), map[string]string{"text": e.Text})
	case Exit:
		w.endSlices(t, 0, e.Time)
		w.mark(t, e, "exit", map[string]string{"because": e.Text})
	}
}

func (t *track) begin(at Micros, event chromeEvent, task uint64) {
	if len(t.open) > 0 {
		t.open[0].isEmpty = false
	}
	event.Time = t.stamp(at)
	t.open = append(t.open, slice{chromeEvent: event, task: task})
}

// endSlices ends all but the outermost few.
func (w *chrome) endSlices(t *track, kept int, at Micros) {
	for _, ended := range slices.Backward(t.open[kept:]) {
		if !ended.isEmpty {
			ended.Duration = t.stamp(at) - ended.Time
			w.putSlice(t, ended)
		}
	}
	t.open = t.open[:kept]
}

// putSlice writes a slice, and leads its task's arrow to it.
func (w *chrome) putSlice(t *track, s slice) {
	s.Step = "X"
	if w.put(t, s.chromeEvent); s.task != 0 {
		w.putArrow(t, "t", s.chromeEvent, s.task)
	}
}

// startArrow writes a sliver of a slice for a task's arrow to start from.
func (w *chrome) startArrow(t *track, e *Event, name, category string) {
	sliver := chromeEvent{Step: "X", Time: t.stamp(e.Time), Name: name, Category: category}
	sliver.Duration = t.stamp(e.Time) - sliver.Time
	w.put(t, sliver)
	w.putArrow(t, "s", sliver, e.ID)
}

// putArrow gives the point the time and category of its slice, by which DevTools finds that.
func (w *chrome) putArrow(t *track, step string, of chromeEvent, task uint64) {
	// A task's job has an arrow of its own.
	id := 2 * task
	if of.Category == "pool" {
		id++
	}
	w.put(t, chromeEvent{Step: step, Time: of.Time, Name: "scheduled", Category: of.Category, ID: id, Binding: "e"})
}

func (w *chrome) mark(t *track, e *Event, name string, args map[string]string) {
	w.put(t, chromeEvent{Step: "I", Scope: "t", Time: t.stamp(e.Time), Name: name, Category: string(e.Type), Args: args})
}

func (w *chrome) putRequest(t *track, e *Event) {
	span := chromeEvent{Step: "b", Time: nanos(e.Time-e.Duration) * 1000, Name: e.Name, Category: "request", ID: e.Request,
		Args: map[string]string{"request": fmt.Sprintf("R%d", e.Request), "result": e.result(), "time": describeParts(e)}}
	w.put(t, span)
	span.Step, span.Time, span.Args = "e", nanos(e.Time)*1000, nil
	w.put(t, span)
}

func taskArgs(e *Event) map[string]string {
	args := map[string]string{"run": fmt.Sprintf("#%d", e.Run)}
	if e.At != nil {
		args["scheduled at"] = e.At.String()
	}
	if e.Parent != 0 {
		args["scheduled by"] = fmt.Sprintf("#%d %s", e.Parent, e.ParentName)
	}
	if e.Resolver != 0 {
		args["resolved by"] = fmt.Sprintf("#%d %s", e.Resolver, e.ResolverName)
	}
	if e.Request != 0 {
		args["request"] = fmt.Sprintf("R%d", e.Request)
	}
	return args
}
