package workerthreads

// The Go side of a MessagePort.

import (
	"math"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// leastBatch is how many messages one poll may deliver from a port, unless more
// were waiting. The limit keeps ports that answer each other from starving the loop.
const leastBatch = 1000

// A port is an endpoint while it belongs to one Runtime. Its handle's onevent is
// called with ('message', data, ports), ('messageerror', error) or ('close').
type port struct {
	*realm
	handle *goja.Object
	// end is nil once the port has been transferred or has finished closing.
	end       *endpoint
	async     *libuv.Async
	cause     host.Cause
	untrack   func()
	receiving bool
	asleep    bool
}

// newPort makes a port that is neither receiving nor ref'd.
func (r *realm) newPort(end *endpoint) *port {
	handle, p := r.portClass.New()
	*p = port{realm: r, handle: handle, end: end, cause: r.rt.NewCause(trace.Message, "port message", nil)}
	p.join()
	return p
}

func (p *port) join() {
	p.async = libuv.NewAsync(p.rt.Loop, p.deliverBatch)
	p.async.Unref()
	p.untrack = p.rt.Track(host.Resource{Type: "MessagePort", Cause: p.cause}, p.async)
	p.openPorts[p] = struct{}{}
	p.end.setReader(p.async)
}

// sleep takes a port out of the loop when only a call of its own methods could make
// anything happen. A script that drops it then drops its unread messages too.
func (p *port) sleep() {
	if p.end == nil || p.receiving || p.async.HasRef() || p.async.Closing() || !p.end.isAbandoned() {
		return
	}
	p.asleep = true
	p.end.setReader(nil)
	p.async.Close(func() {})
	p.untrack()
	delete(p.openPorts, p)
}

func (p *port) awake() *port {
	if p != nil && p.asleep {
		p.asleep = false
		p.join()
	}
	return p
}

// portOf returns the port behind a MessagePort, or nil.
func (r *realm) portOf(object *goja.Object) *port {
	return r.portClass.Of(object.GetSymbol(r.portKey)).awake()
}

// next takes a message, or returns nil. Even a port that wants none learns that
// the other end has closed, once no message is ahead of that news.
func (p *port) next(wanted bool) *message {
	if p.end == nil {
		return nil
	}
	m, ok := p.end.takeIf(func(m *message) bool { return wanted || m == nil })
	if ok && m == nil {
		p.close()
	}
	return m
}

func (p *port) deliverBatch() {
	if !p.deliver(max(p.end.size(), leastBatch), false) {
		p.async.Send()
	}
	p.sleep()
}

// deliver reports whether it ran out of messages before the limit or a throw.
func (p *port) deliver(limit int, evenIfStopped bool) bool {
	for range limit {
		m := p.next(p.receiving || evenIfStopped)
		if m == nil {
			return true
		}
		returned := p.rt.Task(p.cause, func() {
			var data goja.Value
			var ports []goja.Value
			if thrown := p.rt.Try(func() { data, ports = p.deserialize(m) }); thrown != nil {
				p.emit("messageerror", thrown.Value())
			} else {
				p.emit("message", data, p.rt.Array(ports...))
			}
		})
		if !returned {
			break
		}
	}
	return false
}

func (p *port) emit(event string, args ...goja.Value) {
	if listener := p.handle.Get("onevent"); engine.IsCallable(listener) {
		p.rt.Call(listener, p.handle, append([]goja.Value{engine.String(event)}, args...)...)
	}
}

// close takes effect in the close phase, so a batch that is under way goes on.
func (p *port) close() {
	var cause host.Cause // a trace has no use for the close that follows a transfer
	if p.end != nil {
		cause = p.rt.NewCause(trace.Close, "port close", nil)
	}
	cause = cause.In(p.cause.Context())
	p.async.Close(func() {
		if p.end != nil {
			p.detach().close()
		}
		p.untrack()
		p.rt.Scope(cause, func() { p.emit("close") })
	})
}

// detach closes the port but not its endpoint, which keeps its messages.
func (p *port) detach() *endpoint {
	end := p.end
	p.end = nil
	end.setReader(nil)
	delete(p.openPorts, p)
	p.close()
	return end
}

func (p *port) post(value, transferList goja.Value) {
	if list, ok := transferList.(*goja.Object); ok {
		for _, element := range engine.Elements(list) {
			if object, ok := element.(*goja.Object); ok && p.portOf(object) == p {
				panic(p.cloneError("Transfer list contains source port"))
			}
		}
	}
	m := p.serialize(value, transferList)
	if p.async.Closing() {
		m.discard()
		return
	}
	for _, t := range m.transfers {
		if t.port != nil && t.port.channel == p.end.channel {
			m.discard()
			p.rt.Warn("The target port was posted to itself, and the communication channel was lost", "Warning", "")
			return
		}
	}
	p.rt.NotePost()
	p.end.post(m)
}

func (r *realm) definePortClass() {
	r.portClass = engine.NewClass[port](r.rt.Engine)
	command := func(name string, run func(p *port, call goja.FunctionCall)) {
		r.portClass.Method(name, 0, func(p *port, call goja.FunctionCall) goja.Value {
			run(p.awake(), call)
			return nil
		})
	}
	command("post", func(p *port, call goja.FunctionCall) { p.post(call.Argument(0), call.Argument(1)) })
	command("close", func(p *port, _ goja.FunctionCall) { p.close() })
	command("setRef", func(p *port, call goja.FunctionCall) { p.async.SetRef(call.Argument(0).ToBoolean()) })
	command("setReceiving", func(p *port, call goja.FunctionCall) {
		if p.receiving = call.Argument(0).ToBoolean(); p.end != nil && p.end.size() > 0 {
			p.async.Send()
		}
	})
	// flush() delivers everything that waits, now.
	command("flush", func(p *port, _ goja.FunctionCall) { p.deliver(math.MaxInt, true) })
	r.portClass.Getter("hasRef", func(p *port) goja.Value { return engine.Bool(p.end != nil && p.async.HasRef()) })
	r.portClass.Getter("closing", func(p *port) goja.Value { return engine.Bool(!p.asleep && p.async.Closing()) })
	// receive() returns { message }, or undefined when none waits.
	r.portClass.Method("receive", 0, func(p *port, _ goja.FunctionCall) goja.Value {
		m := p.awake().next(true)
		if m == nil {
			return nil
		}
		value, _ := p.deserialize(m)
		received := p.rt.VM.NewObject()
		engine.Set(received, "message", value)
		return received
	})
}

func (r *realm) bindPorts(binding *goja.Object) {
	rt := r.rt
	// openChannel() returns the handles of two ports that are joined.
	rt.SetFunc(binding, "openChannel", 0, func(goja.FunctionCall) goja.Value {
		c := &channel{}
		return rt.Array(r.newPort(c.join()).handle, r.newPort(c.join()).handle)
	})
	// joinBroadcast(name) returns a port's handle.
	rt.SetFunc(binding, "joinBroadcast", 1, func(call goja.FunctionCall) goja.Value {
		return r.newPort(r.family.joinBroadcast(call.Argument(0).String())).handle
	})
	// postToThread(threadId, value, transfer) reaches thread_messaging.js in that thread.
	rt.SetFunc(binding, "postToThread", 3, func(call goja.FunctionCall) goja.Value {
		r.family.postToThread(int(call.Argument(0).ToInteger()), r.serialize(call.Argument(1), call.Argument(2)))
		return nil
	})
}

// serveInbox starts to take what other threads send to this one by its id.
func (r *realm) serveInbox(end *endpoint) {
	r.inbox = r.newPort(end)
	r.inbox.receiving = true
	r.rt.SetLazy(r.inbox.handle, "onevent", true, func() goja.Value {
		return r.rt.Require("worker_threads/thread_messaging.js").Get("onInboxEvent")
	})
}
