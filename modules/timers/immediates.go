package timers

// setImmediate.

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// An immediate is what setImmediate returns.
type immediate struct {
	object   *goja.Object
	cause    host.Cause
	callback goja.Value // nil once started or cleared
	args     []goja.Value
	ref      bool
}

// immediates runs a Runtime's immediates in the check phase.
type immediates struct {
	rt    *host.Runtime
	class *engine.Class[immediate]
	// queue waits for the next check phase. batch is what the current one took.
	queue, batch []*immediate
	refs         int
	// idle keeps the loop alive, and poll from sleeping, while refs > 0.
	idle *libuv.PhaseHandle
	// startUp keeps the first poll from sleeping on an unref'd immediate. In Node,
	// the tasks that V8 posts while it starts always wake that poll.
	startUp *libuv.PhaseHandle
}

func newImmediates(rt *host.Runtime) *immediates {
	is := &immediates{rt: rt, idle: libuv.NewIdle(rt.Loop, func() {}), startUp: libuv.NewIdle(rt.Loop, func() {})}
	is.startUp.Unref()
	check := libuv.NewCheck(rt.Loop, is.runQueue)
	check.Unref()
	check.Start()
	is.defineClass()
	rt.TrackAll(is.resources)
	return is
}

func (is *immediates) defineClass() {
	is.class = engine.NewClass[immediate](is.rt.Engine)
	is.class.Constructor("Immediate")
	for _, name := range [...]string{"ref", "unref"} {
		is.class.Method(name, 0, func(i *immediate, _ goja.FunctionCall) goja.Value {
			is.setRef(i, name == "ref" && i.callback != nil)
			return i.object
		})
	}
	is.class.Method("hasRef", 0, func(i *immediate, _ goja.FunctionCall) goja.Value { return engine.Bool(i.ref) })
	is.class.Getter("_destroyed", func(i *immediate) goja.Value { return engine.Bool(i.callback == nil) })
	is.class.Getter("_onImmediate", func(i *immediate) goja.Value { return orNull(i.callback) })
	setInspect(is.rt, is.class.Prototype, "_onImmediate", "_destroyed")
	setDispose(is.rt, is.class.Prototype, is.class.Bound(func(i *immediate, _ goja.FunctionCall) goja.Value {
		is.clear(i)
		return nil
	}))
}

func (is *immediates) set(callback goja.Value, args []goja.Value) *goja.Object {
	object, i := is.class.New()
	*i = immediate{object: object, callback: callback, args: args, cause: is.rt.NewHandleCause(host.Cause{}, trace.Immediate, "setImmediate", callback)}
	is.setRef(i, true)
	is.queue = append(is.queue, i)
	i.cause = is.rt.Announce(i.cause, "Immediate", object)
	return object
}

func (is *immediates) clear(i *immediate) {
	if i.callback != nil {
		i.callback = nil
		is.setRef(i, false)
		is.rt.Cancel(i.cause)
		is.rt.Retire(i.cause)
	}
}

func (is *immediates) setRef(i *immediate, ref bool) {
	if i.ref == ref {
		return
	}
	if i.ref = ref; ref {
		is.refs++
		is.idle.Start()
		return
	}
	if is.refs--; is.refs == 0 && len(is.batch) == 0 { // else runQueue decides
		is.idle.Stop()
	}
	if i.callback != nil && is.rt.Loop.Metrics().Iterations == 0 {
		is.startUp.Start()
	}
}

// runQueue is the check phase. Immediates made meanwhile wait for the next one,
// unless the last callback of the batch throws.
func (is *immediates) runQueue() {
	is.startUp.Stop()
	is.rt.Drain() // what a throw left queued
	if len(is.queue) == 0 {
		return
	}
	for again := true; again; {
		is.batch, is.queue = is.queue, is.batch
		again = !is.runBatch()
		clear(is.batch)
		is.batch = is.batch[:0]
	}
	is.rt.Drain()
	if is.refs == 0 {
		is.idle.Stop()
	}
}

// runBatch reports whether the last callback returned normally. After any
// throw, the next immediate runs before any queued tick.
func (is *immediates) runBatch() bool {
	returned, needsDrain := true, false
	for _, i := range is.batch {
		if needsDrain && i.callback != nil {
			is.rt.Drain()
			needsDrain = false
		}
		callback := i.callback
		if callback == nil {
			continue
		}
		i.callback = nil
		is.setRef(i, false)
		returned = is.rt.Invoke(i.cause, func() { is.rt.Call(callback, i.object, i.args...) })
		needsDrain = returned
	}
	return returned
}

func (is *immediates) resources(yield func(host.Resource) bool) {
	for _, i := range slices.Concat(is.batch, is.queue) {
		if i.ref && !yield(host.Resource{Type: "Immediate", Cause: i.cause}) {
			return
		}
	}
}
