package workerthreads

// Starts, stops and hears from a worker.

import (
	"cmp"
	"sync"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// A thread is a Runtime on a goroutine of its own, as its parent holds it. Its
// handle's onevent is called, in order, with ('online'), ('output', bytes, fd),
// ('error', description), ('failed', error) if it could not start, and ('exit', code).
// ('ended') precedes those that are still waiting when the worker ends.
type thread struct {
	parent  *realm
	id      int
	handle  *goja.Object
	async   *libuv.Async
	cause   host.Cause
	untrack func()
	// captured says, by descriptor, whether output goes to onevent rather than
	// straight to the parent's own.
	captured [3]bool

	events mailbox[threadEvent]
	ended  chan struct{}

	mutex   sync.Mutex
	running *host.Runtime
	stopped bool
}

type threadEvent struct {
	name string
	// number is a descriptor or an exit code.
	number int
	output [][]byte
	// taken asks the worker for more output.
	taken   *libuv.Async
	thrown  *message
	failure error
}

func (t *thread) start(options host.Options, entry host.Entry, data *message) {
	r := t.parent
	if r.inbox == nil {
		r.serveInbox(r.family.openInbox(r.rt.Options.ThreadID))
	}
	t.untrack = r.rt.Track(host.Resource{Type: "MessagePort", Cause: t.cause, Detail: func() string { return trace.ShortPath(cmp.Or(entry.Path, entry.URL, entry.Name)) }}, t.async)
	r.children[t] = struct{}{}
	inbox := r.family.openInbox(t.id)
	options.Go(func() {
		defer close(t.ended)
		t.events.put(threadEvent{name: "exit", number: t.run(options, entry, data, inbox)})
	})
}

// run is the worker's goroutine. It returns the exit code.
func (t *thread) run(options host.Options, entry host.Entry, data *message, inbox *endpoint) int {
	var own *realm
	stdout, stderr := &output{thread: t, fd: unix.Stdout}, &output{thread: t, fd: unix.Stderr}
	options.OnFatal = func(thrown goja.Value) {
		stdout.send()
		stderr.send()
		description := own.rt.CallMethod(own.rt.Require("worker_threads/thrown.js"), "describe", thrown)
		t.events.put(threadEvent{name: "error", thrown: own.serialize(description, nil)})
	}
	options.Stdout, options.Stderr = stdout, stderr
	rt, err := host.New(options)
	if err != nil {
		data.discard()
		t.parent.family.forget(t.id)
		t.events.put(threadEvent{name: "failed", failure: err})
		return 1
	}
	stdout.open(rt)
	stderr.open(rt)
	t.setRunning(rt)
	defer t.setRunning(nil)
	// Should it be stopped before it has a realm, these are still owed.
	defer t.parent.family.forget(t.id)
	defer func() { data.discard() }()
	online := false
	status := rt.RunFunc(func() {
		own = newRealm(rt, t.parent.family)
		own.startData, data = data, nil
		inFirstPoll(rt, func() {
			online = true
			own.serveInbox(inbox)
			t.events.put(threadEvent{name: "online"})
			rt.Loader.Run(entry)
		})
	})
	if !online {
		return 0
	}
	return status
}

// inFirstPoll runs a worker's entry where Node does, which is why its immediates always precede its timers.
func inFirstPoll(rt *host.Runtime, run func()) {
	var start *libuv.Async
	start = libuv.NewAsync(rt.Loop, func() {
		start.Close(nil)
		rt.Scope(rt.NewCause(trace.Script, "worker entry", nil), run)
	})
	start.Send()
}

func (t *thread) setRunning(rt *host.Runtime) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.running = rt; t.stopped && rt != nil {
		rt.Stop()
	}
}

func (t *thread) utilization() (started, idle time.Duration) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.running == nil {
		return 0, 0
	}
	return t.running.Loop.Utilization()
}

// stop ends the worker as soon as it can, even in a busy loop.
func (t *thread) stop() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.stopped = true; t.running != nil {
		t.running.Stop()
	}
}

// deliverEvents takes only those that wait now, so that a chatty worker cannot starve its parent.
func (t *thread) deliverEvents() {
	rt, events := t.parent.rt, make([]threadEvent, t.events.size())
	for i := range events {
		events[i], _ = t.events.take()
	}
	if len(events) == 0 || events[len(events)-1].name != "exit" {
		for _, event := range events {
			rt.Scope(t.cause.Renamed("worker "+event.name), func() { t.deliver(event) })
		}
		return
	}
	delete(t.parent.children, t)
	t.untrack()
	t.async.Close(nil)
	rt.Scope(t.cause.Renamed("worker exit"), func() {
		t.deliver(threadEvent{name: "ended"})
		for _, event := range events {
			t.deliver(event)
		}
	})
}

func (t *thread) deliver(event threadEvent) {
	rt := t.parent.rt
	value := engine.Int(event.number)
	switch event.name {
	case "output":
		t.deliverOutput(event)
		return
	case "error":
		value, _ = t.parent.deserialize(event.thrown)
	case "failed":
		value = rt.Errors.New(engine.Error, "ERR_WORKER_INIT_FAILED", "Worker initialization failure: "+libuv.ErrnoOf(event.failure).Name())
	}
	rt.CallMethod(t.handle, "onevent", engine.String(event.name), value)
}

func (r *realm) bindThreads(binding *goja.Object) {
	rt, class := r.rt, engine.NewClass[thread](r.rt.Engine)
	// newThread() comes before the ports that will talk to it, so that its events are served first.
	rt.SetFunc(binding, "newThread", 0, func(goja.FunctionCall) goja.Value {
		handle, t := class.New()
		t.parent, t.id, t.handle, t.ended = r, r.family.nextThreadID(), handle, make(chan struct{})
		t.cause, t.async = rt.NewCause(trace.Message, "worker", nil), libuv.NewAsync(rt.Loop, t.deliverEvents)
		t.events.setReader(t.async)
		return handle
	})
	class.Getter("id", func(t *thread) goja.Value { return engine.Int(t.id) })
	class.Getter("loopTimes", func(t *thread) goja.Value {
		started, idle := t.utilization()
		times := rt.VM.NewObject()
		engine.Set(times, "started", engine.Float(started.Seconds()*1000))
		engine.Set(times, "idle", engine.Float(idle.Seconds()*1000))
		return times
	})
	command := func(name string, run func(t *thread, call goja.FunctionCall)) {
		class.Method(name, 0, func(t *thread, call goja.FunctionCall) goja.Value {
			run(t, call)
			return nil
		})
	}
	// start(settings, data, transfer). The worker finds data as binding.startData.
	command("start", func(t *thread, call goja.FunctionCall) {
		settings, data, transferList := call.Argument(0).ToObject(rt.VM), call.Argument(1), call.Argument(2)
		if thrown := rt.Try(func() {
			options, entry := r.readSettings(settings, t.id)
			t.start(options, entry, r.serialize(data, transferList))
		}); thrown != nil {
			t.async.Close(nil)
			panic(thrown)
		}
	})
	command("stop", func(t *thread, _ goja.FunctionCall) { t.stop() })
	command("setRef", func(t *thread, call goja.FunctionCall) { t.async.SetRef(call.Argument(0).ToBoolean()) })
	command("capture", func(t *thread, call goja.FunctionCall) { t.captured[call.Argument(0).ToInteger()] = true })
}
