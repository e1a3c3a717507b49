package trace

import (
	"cmp"

	"minijs/libuv"
)

func now() Micros { return micros(libuv.SystemClock{}.Now()) }

// A Probe looks into the running script.
type Probe interface {
	// Stack returns the script's own frames, innermost first.
	Stack() []Site
	Source(file string) (string, bool)
	Microtasks() int
}

// A Recorder makes the events of one JavaScript thread, on that thread.
type Recorder struct {
	session *Session
	thread  int
	probe   Probe
	event   Event // reused, so that recording allocates little

	running   []run // callbacks in progress, outermost first
	callbacks uint64
	// unnamedJob is a microtask that has started without saying whose it is.
	unnamedJob bool

	clock   phaseClock
	trouble troubleWatch
	sent    map[string]bool // the files whose source has gone out
}

// A run is one call of a task's callback.
type run struct {
	number  uint64
	task    *Task
	started Micros
}

// NewRecorder starts the record of a thread that runs the named script.
func (s *Session) NewRecorder(thread int, script string, probe Probe) *Recorder {
	r := &Recorder{session: s, thread: thread, probe: probe, sent: map[string]bool{}}
	r.clock.since, r.clock.born = now(), now()
	r.emit(Event{Type: Start, Version: FormatVersion, File: script})
	return r
}

// Emit records an event, and fills in its time and thread.
func (r *Recorder) Emit(event Event) {
	r.nameJob()
	r.emit(event)
}

func (r *Recorder) emit(event Event) {
	r.event = event
	if r.event.Time == 0 {
		r.event.Time = now()
	}
	r.event.Thread, r.event.Microtasks = r.thread, r.probe.Microtasks()
	r.session.write(&r.event)
}

// Running returns the task of the innermost callback in progress, or nil.
func (r *Recorder) Running() *Task {
	r.nameJob()
	return r.current().task
}

func (r *Recorder) current() run {
	if len(r.running) == 0 {
		return run{}
	}
	return r.running[len(r.running)-1]
}

// Schedule completes a new task and records it. A task without a site has the
// site of the one that is running.
func (r *Recorder) Schedule(task *Task) {
	if parent := r.Running(); parent != nil {
		task.Parent, task.ParentName = r.current().number, cmp.Or(parent.Function, parent.Name)
		task.At = cmp.Or(task.At, parent.At)
	}
	task.ID = r.session.lastTask.Add(1)
	r.emit(Event{Type: Schedule, Run: task.Parent, Task: *task, Stack: r.detail(task.At)})
	r.trouble.scheduled(task)
}

// detail returns the call stack, once the files that it names have gone out.
func (r *Recorder) detail(at *Site) []Site {
	if !r.session.Detailed {
		return nil
	}
	stack := r.probe.Stack()
	if len(stack) == 0 && at != nil {
		r.sendSource(at.File)
	}
	for _, site := range stack {
		r.sendSource(site.File)
	}
	return stack
}

func (r *Recorder) sendSource(file string) {
	if !r.sent[file] {
		r.sent[file] = true
		if text, ok := r.probe.Source(file); ok {
			r.emit(Event{Type: Source, File: file, Text: text})
		}
	}
}

// Rearm records that a timer is due once more.
func (r *Recorder) Rearm(task *Task) { r.Emit(Event{Type: Rearm, Task: *task}) }

// Cancel records that a task will not run.
func (r *Recorder) Cancel(task *Task) {
	r.Emit(Event{Type: Cancel, Task: *task})
	r.trouble.settled(task)
}

// Enter records that a task's callback starts.
func (r *Recorder) Enter(task *Task) {
	r.unnamedJob = false
	r.callbacks++
	started := run{r.session.lastRun.Add(1), task, now()}
	r.running = append(r.running, started)
	r.emit(Event{Type: Enter, Time: started.started, Run: started.number, Task: *task, Phase: r.clock.name()})
	r.trouble.settled(task)
}

// Leave records that the innermost callback has ended.
func (r *Recorder) Leave(threw bool) {
	ended, at := r.current(), now()
	r.running = r.running[:len(r.running)-1]
	r.emit(Event{Type: Leave, Time: at, Run: ended.number, Duration: at - ended.started, Threw: threw})
	if len(r.running) == 0 {
		r.watchDuration(ended, at)
	}
}

// BeginMicrotask records the start of a job from the engine's queue. The job
// calls Enter if it has a task; the engine's own steps have none.
func (r *Recorder) BeginMicrotask() { r.unnamedJob = true }

// EndMicrotask records the end of that job.
func (r *Recorder) EndMicrotask(threw bool) {
	r.nameJob()
	if len(r.running) > 0 {
		r.Leave(threw)
	}
}

// PromiseStep names a microtask of the engine's own, such as one that passes a
// value from one promise to another.
const PromiseStep = "promise step"

var promiseStep = Task{Kind: Microtask, Name: PromiseStep, Builtin: true}

func (r *Recorder) nameJob() {
	if r.unnamedJob {
		r.Enter(&promiseStep)
	}
}

// Output records what the script writes to stdout (1) or stderr (2). With
// mayHold, the result says whether a writer has taken over the write.
func (r *Recorder) Output(fd int, data []byte, at *Site, mayHold bool) (held bool) {
	if len(data) > 0 {
		r.nameJob()
		r.emit(Event{Type: Output, Run: r.current().number, FD: fd, Text: string(data), Task: Task{At: at}, Stack: r.detail(at)})
	}
	return r.session.holdOutput(r.thread, fd, data, mayHold)
}

// End closes the record. reason says why the thread ended.
func (r *Recorder) End(status int, reason string) {
	r.unnamedJob = false
	for len(r.running) > 0 {
		r.Leave(false)
	}
	summary := r.clock.summary(now())
	summary.Status, summary.Callbacks = status, r.callbacks
	r.emit(Event{Type: Exit, Text: reason, Summary: summary})
}
