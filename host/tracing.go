package host

// What the host tells the trace: which line scheduled each callback.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
)

// tracing is what the host remembers while Options.Trace is set.
type tracing struct {
	// sites keeps the lines already found, which is the costly part.
	sites map[engine.Site]*trace.Site
	// awaiting counts the script's awaits that have not resumed.
	awaiting map[trace.Site]int
}

// sitesKept bounds the cache, for scripts that compile code without end.
const sitesKept = 1 << 16

func (rt *Runtime) startTrace() {
	if session := rt.Options.Trace; session != nil {
		rt.tracing = tracing{sites: map[engine.Site]*trace.Site{}, awaiting: map[trace.Site]int{}}
		script := ""
		if len(rt.Options.Args) > 0 {
			script = rt.Options.Args[0]
		}
		rt.Trace = session.NewRecorder(rt.Options.ThreadID, script, probe{rt})
		rt.Loop.Hooks = rt.Loop.Hooks.And(rt.Trace.Hooks())
		if session.HasWriters() && !session.Profiled {
			rt.Trace.Watch(sampler{rt.StartSampling()})
		}
		rt.trackPromises()
		rt.Loader.OnEvaluate = rt.Trace.Evaluate
	}
}

func (rt *Runtime) resolveSite(at engine.Site) *trace.Site {
	if at.IsZero() {
		return nil
	}
	site := rt.tracing.sites[at]
	if site == nil {
		if len(rt.tracing.sites) >= sitesKept {
			clear(rt.tracing.sites)
		}
		site = new(trace.Site(at.Frame()))
		rt.tracing.sites[at] = site
	}
	return site
}

// scriptSite returns the innermost line of the script's own, or failing that of
// a package. It also notices when a built-in's callback has called the script.
func (rt *Runtime) scriptSite() *trace.Site {
	var innermost, outermost engine.Site
	isNews := !rt.Trace.ReachedScript()
	for site := range rt.Callers() {
		if !site.InPackage() {
			if outermost.IsZero() {
				innermost = site
			}
			if outermost = site; !isNews {
				break
			}
		} else if innermost.IsZero() {
			innermost = site
		}
	}
	if isNews && !outermost.IsZero() {
		at := rt.resolveSite(outermost)
		rt.Trace.Call("", at.Function, at, true)
	}
	return rt.resolveSite(innermost)
}

// A tracedMoment is a line of the script's, and the callback that was running it.
type tracedMoment struct {
	trace.Moment
	at *trace.Site
}

// currentMoment is zero unless tracing. Its line is scriptSite, or failing that the site of the running callback.
func (rt *Runtime) currentMoment() tracedMoment {
	if rt.Trace == nil {
		return tracedMoment{}
	}
	at := rt.scriptSite()
	if running := rt.Trace.Running(); at == nil && running != nil {
		at = running.At
	}
	return tracedMoment{rt.Trace.Moment(), at}
}

// causeAt is NewCause for a process event that stems from an earlier moment.
func (rt *Runtime) causeAt(from tracedMoment, event string) (cause Cause) {
	if rt.Trace != nil {
		cause.task = &trace.Task{Kind: trace.Lifecycle, Name: event, At: from.at}
		rt.Trace.ScheduleFrom(cause.task, from.Moment)
	}
	return cause
}

// NoteCall tells the trace that a built-in is about to call fn: a callback, or
// the listener of an event. What the script itself calls or emits is no news.
func (rt *Runtime) NoteCall(event, fn goja.Value) {
	if rt.Trace == nil {
		return
	}
	if name, definition := engine.Definition(fn); !definition.IsBuiltin() && rt.Caller().IsZero() {
		eventName := ""
		if event != nil {
			eventName = event.String()
		}
		rt.Trace.Call(eventName, name, rt.resolveSite(definition), !definition.InPackage())
	}
}

func (rt *Runtime) scheduleTask(task trace.Task, fn goja.Value) *trace.Task {
	if fn != nil {
		name, definition := engine.Definition(fn)
		if !definition.IsBuiltin() {
			task.Function, task.IsScripts = name, !definition.InPackage()
		} else {
			// A script may pass on a native function, such as a promise's nameless resolve.
			isPassedOn := (name == "" && definition.IsZero() || task.Kind != trace.Tick && task.Kind != trace.IO) && rt.CalledByScript()
			task.Builtin = !isPassedOn
		}
	}
	task.IsScripts = task.IsScripts || task.Kind == trace.Script
	task.At = rt.scriptSite()
	rt.Trace.Schedule(&task)
	return &task
}

func (rt *Runtime) scheduleReaction() *trace.Task {
	reaction := rt.Reaction()
	switch reaction.Operation {
	case "":
		reaction.Operation = trace.PromiseStep
	case "await":
	default:
		reaction.Operation = "promise." + reaction.Operation
	}
	task := &trace.Task{
		Kind: trace.Microtask, Name: reaction.Operation,
		Function: reaction.Function, Builtin: reaction.Builtin, At: rt.scriptSite(),
	}
	if !reaction.Builtin {
		own := task.At
		task.At, task.IsScripts = rt.resolveSite(reaction.At), !reaction.At.InPackage()
		if !task.IsScripts && own != task.At {
			task.Origin = own
		}
	}
	rt.Trace.Schedule(task)
	rt.countAwait(task, 1)
	return task
}

func (rt *Runtime) enterReaction(task *trace.Task) {
	rt.countAwait(task, -1)
	rt.Trace.Enter(task)
}

func (rt *Runtime) runTracedJob(job func()) {
	rt.Trace.BeginMicrotask()
	if cause, skipped := engine.SkippedBy(job).(Cause); skipped && !cause.task.Builtin {
		rt.Trace.Skip(cause.task)
	}
	job()
	rt.Trace.EndMicrotask(false)
}

func (rt *Runtime) countAwait(task *trace.Task, change int) {
	if rt.Options.Trace.WhyAlive && task.Name == "await" && !task.Builtin {
		rt.tracing.awaiting[*task.At] += change
	}
}

// Renamed returns the same cause under another name, for one of several kinds of
// callback that it serves.
func (c Cause) Renamed(name string) Cause {
	if c.task != nil {
		c.task = new(*c.task)
		c.task.Name = name
	}
	return c
}

// Rearm tells the trace that a timer's callback is due once more.
func (rt *Runtime) Rearm(cause Cause) {
	if cause.task != nil {
		rt.Trace.Rearm(cause.task)
	}
}

// Cancel tells the trace that a scheduled callback will not run.
func (rt *Runtime) Cancel(cause Cause) {
	if cause.task != nil {
		rt.Trace.Cancel(cause.task)
	}
}

// NotePost tells the trace that the script posts a message.
func (rt *Runtime) NotePost() {
	if rt.Trace != nil && !rt.Caller().IsZero() {
		rt.Trace.Post(rt.scriptSite())
	}
}
