package trace

// Records callbacks as they are scheduled and run.

import (
	"cmp"
	"strings"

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
	// Observe, when set, sees each event first, outside the session's lock.
	Observe func(*Event)

	session *Session
	thread  int
	script  string
	probe   Probe
	event   Event // reused, so that recording allocates little

	running   []run // callbacks in progress, outermost first
	outside   run
	callbacks uint64
	// unnamedJob is a microtask that has started without saying whose it is.
	unnamedJob bool
	// dying says that an exception is ending the thread.
	dying bool

	jobs     jobOrigins
	requests requestWatch
	pool     poolWatch
	busy     busyWatch
	clock    phaseClock
	trouble  troubleWatch
	sent     map[string]bool // the files whose source has gone out
}

// A run is one call of a task's callback.
type run struct {
	number  uint64
	task    *Task
	started Micros
	// called is the last of the script's functions that a built-in task has called.
	called        *Task
	reachedScript bool

	// cause is the callback that led to this one, and link is this one, once something needs it.
	cause, link *chain
	resolved    bool

	// request is whom it works for at present, and trail the waits that led here.
	request *Request
	trail   *wait
	// isDispatch says that it began a served request, with which the line that made the server has nothing to do.
	isDispatch bool
	// busiest is the request that had the longest share of the run.
	busiest    *Request
	busiestFor Micros
}

// isPlumbing reports whether the run is a tick or microtask that has shown only the runtime's own code.
func (r *run) isPlumbing() bool { return r.task.Builtin && r.task.Kind.drains() && r.called == nil }

// name is what the tasks that a run schedules call it.
func (r *run) name() string {
	if r.called != nil && r.called.Function != "" {
		return r.called.Function
	}
	return cmp.Or(r.task.Function, r.task.Name)
}

// NewRecorder starts the record of a thread that runs the named script.
func (s *Session) NewRecorder(thread int, script string, probe Probe) *Recorder {
	r := &Recorder{session: s, thread: thread, script: script, probe: probe, sent: map[string]bool{}}
	r.clock.since, r.clock.born = now(), now()
	r.emit(Event{Type: Start, Version: formatVersion, File: script, Browser: s.Browser})
	return r
}

// emitInJob is emit for what may be the first sign of a microtask.
func (r *Recorder) emitInJob(event Event) {
	r.nameJob()
	r.emit(event)
}

// emit records an event, and fills in its time and thread.
func (r *Recorder) emit(event Event) {
	r.event = event
	r.send()
}

// send is apart so that emit is inlined, which saves a copy of the event.
func (r *Recorder) send() {
	if r.event.Time == 0 {
		r.event.Time = now()
	}
	r.event.Thread, r.event.Microtasks = r.thread, r.probe.Microtasks()
	if r.Observe != nil {
		observed := r.event // which an event of the observer's own would overwrite
		r.Observe(&observed)
		r.event = observed
	}
	r.session.write(&r.event)
}

// Running returns the task of the innermost callback in progress, or nil.
func (r *Recorder) Running() *Task {
	r.nameJob()
	return r.current().task
}

// current returns the innermost run. Outside any it has no task, and changes to it are lost.
func (r *Recorder) current() *run {
	if len(r.running) == 0 {
		r.outside = run{}
		return &r.outside
	}
	return &r.running[len(r.running)-1]
}

// Schedule completes a new task and records it. A task without a site has the
// site of the one that is running.
func (r *Recorder) Schedule(task *Task) {
	r.nameJob()
	if parent := r.current(); parent.task != nil {
		task.Parent, task.ParentName = parent.number, parent.name()
		if parent.isPlumbing() && parent.task.Parent != 0 {
			task.Parent, task.ParentName = parent.task.Parent, parent.task.ParentName
		}
		task.At = cmp.Or(task.At, parent.task.At)
		if task.Origin == nil && !parent.isDispatch && !task.At.isScripts() && parent.task.ownSite().isScripts() {
			task.Origin = parent.task.ownSite()
		}
	}
	r.schedule(task, r.Moment())
}

// ScheduleFrom is Schedule for a task that stems from an earlier moment.
func (r *Recorder) ScheduleFrom(task *Task, from Moment) {
	if from.chain != nil {
		task.Parent, task.ParentName = from.chain.Run, from.chain.name
	}
	r.schedule(task, from)
}

func (r *Recorder) schedule(task *Task, from Moment) {
	task.ID, task.Request = r.session.lastTask.Add(1), from.request.number()
	task.pending = pending{from: from, due: from.at + task.Delay}
	stack := r.detail(task.At)
	r.emit(Event{Type: Schedule, Time: max(from.at, r.event.Time), Run: r.current().number, Task: *task, Stack: stack})
	r.trouble.scheduled(task)
}

// ReachedScript reports whether the running callback is known to be in the
// script's own code, or to have been.
func (r *Recorder) ReachedScript() bool { return !r.unnamedJob && r.current().reachedScript }

// Call records that the running callback calls a function of the script's or of
// a package's, as the listener of an event if one is named.
func (r *Recorder) Call(event, function string, at *Site, isScripts bool) {
	r.nameJob()
	if len(r.running) == 0 {
		return
	}
	running := r.current()
	if event == running.task.Name {
		event = ""
	}
	running.called, running.link = &Task{Name: event, Function: function, At: at}, nil
	running.reachedScript = running.reachedScript || isScripts
	r.emit(Event{Type: Call, Run: running.number, Task: *running.called, Stack: r.detail(at)})
}

// Evaluate records that the code of an ES module starts. That happens in a
// microtask of the loader's, which takes its name from it.
func (r *Recorder) Evaluate(url string) {
	top := &Site{File: url, Line: 1, Column: 1}
	if r.unnamedJob {
		r.Enter(&Task{Kind: Microtask, Name: "import"})
	}
	if !r.ReachedScript() || r.current().called != nil && r.current().task.Name == "import" {
		r.Call("", "", top, !strings.Contains(url, "/node_modules/"))
	}
}

// detail returns the call stack if a page wants it, once the files that it names have gone out.
func (r *Recorder) detail(at *Site) []Site {
	if !r.session.detailed {
		return r.withSources(nil, at)
	}
	return r.withSources(r.probe.Stack(), at)
}

func (r *Recorder) withSources(stack []Site, at *Site) []Site {
	if at != nil {
		r.sendSource(at.File)
	}
	for _, site := range stack {
		r.sendSource(site.File)
	}
	return stack
}

// sourcesKept bounds the list of those sent, for scripts that compile code without end.
const sourcesKept = 1 << 16

func (r *Recorder) sendSource(file string) {
	if !r.sent[file] && len(r.sent) < sourcesKept {
		r.sent[file] = true
		if text, ok := r.probe.Source(file); ok {
			r.emit(Event{Type: Source, File: file, Text: text})
		}
	}
}

// Rearm records that a timer is due once more.
func (r *Recorder) Rearm(task *Task) {
	// An interval's period counts from the start of its run.
	if task.pending.due = now() + task.Delay; task.Name == "setInterval" && task.pending.lastRun != 0 && len(r.running) == 0 {
		task.pending.due = task.pending.lastRun + task.Delay
	}
	r.emitInJob(Event{Type: Rearm, Task: *task})
}

// Cancel records that a task will not run.
func (r *Recorder) Cancel(task *Task) {
	r.emitInJob(Event{Type: Cancel, Task: *task})
	r.trouble.settled(task)
}

// Skip records that the microtask just begun only passes a promise's outcome on,
// because the task has no handler for it.
func (r *Recorder) Skip(task *Task) { r.emitInJob(Event{Type: Cancel, Code: "skipped", Task: *task}) }

// Post records that the script sends a message to another port.
func (r *Recorder) Post(at *Site) {
	r.nameJob()
	r.emit(Event{Type: Post, Run: r.current().number, Task: Task{At: at}, Stack: r.detail(at)})
}

// Enter records that a task's callback starts.
func (r *Recorder) Enter(task *Task) {
	at := now()
	r.endShare(at)
	event := Event{Type: Enter, Time: at, Run: r.session.lastRun.Add(1), Task: *task, Phase: r.clock.name()}
	started := run{number: event.Run, task: task, started: at, reachedScript: task.IsScripts, cause: task.pending.from.chain}
	from := task.pending.from
	if r.unnamedJob {
		from = r.followJob(&started, &event)
	} else if !task.Kind.drains() {
		event.Ready = r.takeSource(task, at)
	}
	started.request, started.trail = r.resume(task, from, at)
	event.Request = started.request.number()

	r.unnamedJob = false
	r.callbacks++
	if r.running = append(r.running, started); len(r.running) == 1 {
		r.busy.running.Store(started.number)
	}
	r.emit(event)
	r.trouble.settled(task)
}

// Leave records that the innermost callback has ended.
func (r *Recorder) Leave(threw bool) {
	at := now()
	r.endShare(at)
	ended := *r.current()
	if !ended.task.Kind.drains() {
		ended.task.pending.ran(&ended, at)
	}
	r.running = r.running[:len(r.running)-1]
	r.emit(Event{Type: Leave, Time: at, Run: ended.number, Duration: at - ended.started, Threw: threw})
	if len(r.running) == 0 {
		r.busy.running.Store(0)
		r.watchDuration(&ended, at)
	}
}

// BeginMicrotask records the start of a job from the engine's queue. The job
// calls Enter if it has a task; the engine's own steps have none.
func (r *Recorder) BeginMicrotask() {
	r.jobs.begin(r.probe.Microtasks())
	r.unnamedJob = true
}

// EndMicrotask records the end of that job.
func (r *Recorder) EndMicrotask(threw bool) {
	r.nameJob()
	if task := r.current().task; task != nil && task.Kind == Microtask {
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

// Output records what the script writes to stdout (1) or stderr (2).
func (r *Recorder) Output(fd int, data []byte, at *Site) {
	if len(data) > 0 {
		r.nameJob()
		r.emit(Event{Type: Output, Run: r.current().number, FD: fd, Text: string(data), Task: Task{At: at}, Stack: r.detail(at)})
	}
}

// HoldOutput reports whether a writer has taken over writing data to fd, to
// show it in its place in the trace.
func (r *Recorder) HoldOutput(fd int, data []byte) (held bool) {
	r.session.eachHolder(func(holder outputHolder) { held = held || holder.Hold(r.thread, fd, data) })
	return held
}

// ReleaseOutput writes all that was held, because other output is on its way.
func (r *Recorder) ReleaseOutput() {
	r.session.eachHolder(func(holder outputHolder) { holder.Release(r.thread) })
}

// Dying records that an exception is ending the thread, so that the running
// callback counts as having thrown.
func (r *Recorder) Dying() { r.dying = true }

// LeaveAll ends the callbacks that an exit has cut short, so that they are not blamed for the time that closing takes.
func (r *Recorder) LeaveAll() {
	r.unnamedJob = false
	for len(r.running) > 0 {
		r.Leave(r.dying)
	}
}

// End closes the record. reason says why the thread ended.
func (r *Recorder) End(status int, reason string) {
	r.LeaveAll()
	r.sendSource(r.script) // which may have scheduled nothing
	r.abandonRequests()
	r.busy.stop()
	summary := r.clock.summary(now())
	summary.Status, summary.Callbacks = status, r.callbacks
	r.emit(Event{Type: Exit, Text: reason, Summary: summary})
}
