package trace

// The writer of .json.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
)

// NewChrome returns a writer of Chrome's trace event format, which Perfetto opens.
func NewChrome(file io.WriteCloser) Writer {
	w := &chrome{out: newStream(file), named: map[int]bool{}, phases: map[int]*openPhase{}}
	_, _ = w.out.WriteString(`{"displayTimeUnit":"ms","traceEvents":[` + "\n")
	_, _ = w.out.WriteString(`{"ph":"M","pid":1,"name":"process_name","args":{"name":"minijs"}}`)
	return w
}

type chrome struct {
	out    stream
	named  map[int]bool       // by track
	phases map[int]*openPhase // by track
}

// An openPhase gets a slice only once something happens in it.
type openPhase struct {
	name  string
	since Micros
	shown bool
}

type chromeEvent struct {
	Step     string            `json:"ph"`
	Process  int               `json:"pid"`
	Track    int               `json:"tid"`
	Time     Micros            `json:"ts"`
	Duration Micros            `json:"dur,omitempty"`
	Name     string            `json:"name,omitempty"`
	Category string            `json:"cat,omitempty"`
	Flow     uint64            `json:"id,omitempty"`
	Binding  string            `json:"bp,omitempty"`
	Args     map[string]string `json:"args,omitempty"`
}

// firstPoolTrack puts the pool's tracks after any worker's.
const firstPoolTrack = 1_000_000

func (w *chrome) Flush(Micros) { _ = w.out.Flush() }

func (w *chrome) Close() error {
	_, _ = w.out.WriteString("\n]}\n")
	return w.out.close()
}

func (w *chrome) put(event chromeEvent) {
	event.Process = 1
	encoded, _ := json.Marshal(event)
	_, _ = w.out.WriteString(",\n")
	_, _ = w.out.Write(encoded)
}

func (w *chrome) nameTrack(track int, name string) {
	if !w.named[track] {
		w.named[track] = true
		w.put(chromeEvent{Step: "M", Track: track, Name: "thread_name", Args: map[string]string{"name": name}})
	}
}

// arrow adds the start ("s") of a task's arrow, or a point ("t") that it leads to.
func (w *chrome) arrow(step string, track int, at Micros, task uint64) {
	if task != 0 {
		w.put(chromeEvent{Step: step, Track: track, Time: at, Name: "scheduled", Category: "task", Flow: task, Binding: "e"})
	}
}

func (w *chrome) Write(e *Event) {
	track := e.Thread + 1
	switch e.Type {
	case Start:
		w.phases[track] = &openPhase{name: OutsideLoop, since: e.Time}
		if e.Thread == 0 {
			w.nameTrack(track, "event loop")
		}
		w.nameTrack(track, fmt.Sprintf("worker %d", e.Thread))
	case Phase:
		w.endPhase(track, e.Time)
		w.phases[track] = &openPhase{name: e.Phase, since: e.Time}
	case Wake:
		if e.Duration > 0 {
			w.showPhase(track)
			w.put(chromeEvent{Step: "X", Track: track, Time: e.Time - e.Duration, Duration: e.Duration,
				Name: "wait", Category: "idle", Args: map[string]string{"woken by": e.Text}})
		}
	case Schedule:
		w.arrow("s", track, e.Time, e.ID)
	case Enter:
		w.showPhase(track)
		w.put(chromeEvent{Step: "B", Track: track, Time: e.Time, Name: e.Label(), Category: string(e.Kind), Args: taskArgs(e)})
		w.arrow("t", track, e.Time, e.ID)
	case Leave:
		w.put(chromeEvent{Step: "E", Track: track, Time: e.Time})
	case Job:
		track = firstPoolTrack + e.PoolThread
		w.nameTrack(track, fmt.Sprintf("pool thread %d", e.PoolThread))
		w.put(chromeEvent{Step: "X", Track: track, Time: e.Started, Duration: max(e.Duration, 1), Name: e.Name, Category: "pool",
			Args: map[string]string{"waited": e.Wait.String()}})
		w.arrow("t", track, e.Started, e.ID)
	case Call:
		w.put(chromeEvent{Step: "i", Track: track, Time: e.Time, Name: e.callee(), Category: "call"})
	case Frame:
		w.put(chromeEvent{Step: "i", Track: track, Time: e.Time, Name: fmt.Sprintf("frame %d", e.Frame), Category: "frame",
			Args: map[string]string{"dropped before it": fmt.Sprint(e.Dropped)}})
	case Output, Warning:
		w.put(chromeEvent{Step: "i", Track: track, Time: e.Time, Name: cmp.Or(e.Code, "output"), Category: string(e.Type),
			Args: map[string]string{"text": e.Text}})
	case Exit:
		w.endPhase(track, e.Time)
		w.put(chromeEvent{Step: "i", Track: track, Time: e.Time, Name: "exit", Args: map[string]string{"because": e.Text}})
	}
}

func taskArgs(e *Event) map[string]string {
	args := map[string]string{"run": fmt.Sprintf("#%d", e.Run)}
	if e.At != nil {
		args["scheduled at"] = e.At.String()
	}
	if e.Parent != 0 {
		args["scheduled by"] = fmt.Sprintf("#%d %s", e.Parent, e.ParentName)
	}
	return args
}

func (w *chrome) showPhase(track int) {
	if phase := w.phases[track]; phase != nil && !phase.shown {
		phase.shown = true
		w.put(chromeEvent{Step: "B", Track: track, Time: phase.since, Name: phase.name, Category: "phase"})
	}
}

func (w *chrome) endPhase(track int, at Micros) {
	if phase := w.phases[track]; phase != nil && phase.shown {
		w.put(chromeEvent{Step: "E", Track: track, Time: at})
	}
	delete(w.phases, track)
}
