package http

// A server's bookkeeping for one socket.

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
)

// connectionScript handles a connection's rare events.
const connectionScript = "http/connection.js"

// A connection is a server's side of one socket. It answers pipelined requests
// in the order in which they came.
type connection struct {
	reader
	shortcut
	gathering
	server *goja.Object
	// responseClass makes the responses, when it is not ServerResponse itself.
	responseClass goja.Value
	options       *goja.Object
	uniqueFields  []string

	// responses are not yet sent. The first has the socket.
	responses []*outgoing
	requests  int64
	// since is when the request being read began, or the connection did.
	since    time.Duration
	timedOut bool
	// backlog counts the bytes of the responses that wait for the socket.
	backlog int

	rejectBody, skipEmptyBodies bool
	// keptAlive means that the socket's timeout is the keep-alive one.
	keptAlive bool
	// declinedUpgrade is about the request being read.
	declinedUpgrade bool
	// bodyPaused and flooded each hold back reading.
	bodyPaused, flooded bool
}

func (r *realm) bindConnection(binding *goja.Object) {
	class := engine.NewClass[connection](r.rt.Engine)
	class.Method("execute", 1, func(c *connection, call goja.FunctionCall) goja.Value {
		c.noteInput()
		c.execute(call.Argument(0))
		return nil
	})
	class.Method("finish", 0, func(c *connection, _ goja.FunctionCall) goja.Value { return c.finish() })
	class.Method("stop", 0, func(c *connection, _ goja.FunctionCall) goja.Value {
		c.stopped = true
		c.stopDiverting()
		return nil
	})
	// overdue(headersTimeout, requestTimeout) is true once for a request that is too slow.
	class.Method("overdue", 2, func(c *connection, call goja.FunctionCall) goja.Value {
		return engine.Bool(c.overdue(milliseconds(call.Argument(0).ToInteger()), milliseconds(call.Argument(1).ToInteger())))
	})
	// As in Node, a response that has ended holds nothing up, even if some of it is unsent.
	class.Getter("idle", func(c *connection) goja.Value {
		return engine.Bool(!c.receiving() && !slices.ContainsFunc(c.responses, func(m *outgoing) bool { return !m.finished }))
	})
	class.Getter("flooded", func(c *connection) goja.Value { return engine.Bool(c.flooded) })
	class.Getter("responses", func(c *connection) goja.Value {
		objects := make([]goja.Value, len(c.responses))
		for at, m := range c.responses {
			objects[at] = m.object
		}
		return r.rt.Array(objects...)
	})
	bindShortcut(class)

	// createConnection(server, socket, options)
	r.rt.SetFunc(binding, "createConnection", 3, func(call goja.FunctionCall) goja.Value {
		object, c := class.New()
		c.server, c.options = call.Argument(0).ToObject(r.rt.VM), call.Argument(2).ToObject(r.rt.VM)
		c.configure(r, c, call.Argument(1).ToObject(r.rt.VM), c.server)
		c.class, c.responseClass = c.options.Get("IncomingMessage"), c.options.Get("ServerResponse")
		c.uniqueFields = uniqueFieldsOf(c.options)
		c.rejectBody, c.skipEmptyBodies = isTrue(c.server, "rejectNonStandardBodyWrites"), isTrue(c.options, "optimizeEmptyRequests")
		c.since = r.rt.Loop.Now()
		return object
	})
}

func milliseconds(count int64) time.Duration {
	const century = 100 * 365 * 24 * 60 * 60 * 1000 // Infinity must not overflow
	return time.Duration(min(count, century)) * time.Millisecond
}

// noteInput starts the clock for the request that is about to be read.
func (c *connection) noteInput() {
	if c.Idle() {
		c.since = c.rt.Loop.Now()
	}
}

func (c *connection) overdue(forHead, forRequest time.Duration) bool {
	waited := c.rt.Loop.Now() - c.since
	late := forRequest > 0 && waited > forRequest || forHead > 0 && waited > forHead && !c.InBody()
	if !late || c.timedOut || !c.receiving() {
		return false
	}
	c.timedOut = true
	return true
}

// receiving reports whether a request is on its way. A new connection owes its first.
func (c *connection) receiving() bool { return c.requests == 0 || !c.Idle() }

func (c *connection) headRead(req *incoming) {
	c.requests++
	if c.keptAlive {
		c.keptAlive = false
		c.setTimeout(integer(c.server, "timeout"))
	}
	if req.head.Upgrade {
		req.head.Upgrade = req.head.Method == "CONNECT" || c.rt.CallMethod(c.server, "shouldUpgradeCallback", req.object).ToBoolean()
		if req.head.Upgrade {
			c.switchProtocol()
			return
		}
		c.declinedUpgrade = true
	}
	if c.skipEmptyBodies && !req.head.Framed && !req.isStream {
		req.dumped, req.spent = true, true
	}
	traced := c.rt.BeginRequest(trace.Served, req.head.Method, req.head.Target, "")
	res := c.newResponse(req)
	res.traced, c.traced = traced, traced
	c.publish("http.server.request.start", res)
	if c.responses = append(c.responses, res); len(c.responses) == 1 {
		c.rt.CallMethod(res.object, "assignSocket", c.socket)
	} else {
		c.checkFlood()
	}
	if h := &req.head; h.Major == 1 && h.Minor == 1 && (!h.HasHost || h.HasExpect || res.maxRequests > 0) {
		c.script(connectionScript, "screenRequest", c.server, req.object, res.object, engine.Int(c.requests))
	} else {
		c.rt.Call(c.serverEmit.Get(c.server), c.server, engine.String("request"), req.object, res.object)
	}
}

func (c *connection) newResponse(req *incoming) (res *outgoing) {
	if c.responseClass == nil {
		res = c.outgoings.create()
		res.answer(req.object, req.head.Method, req.head.Major < 1 || req.head.Minor < 1)
	} else {
		res = c.outgoings.of(c.rt.Construct(c.responseClass, req.object, c.options))
	}
	res.connection, res.request, res.shouldKeepAlive = c, req, req.head.KeepAlive
	res.rejectBody, res.uniqueFields = c.rejectBody, c.uniqueFields
	res.keepAliveTimeout, res.maxRequests = integer(c.server, "keepAliveTimeout"), integer(c.server, "maxRequestsPerSocket")
	return res
}

// checkFlood stops reading from a client that sends requests but does not read the answers.
func (c *connection) checkFlood() {
	if !c.flooded && (c.writing != nil || isTrue(c.socket, "writableNeedDrain") ||
		int64(c.backlog) >= integer(c.socket, "writableHighWaterMark")) {
		c.flooded = true
		c.rt.CallMethod(c.socket, "pause")
	}
}

func (c *connection) bodyBackedUp() {
	c.bodyPaused = true
	c.rt.CallMethod(c.socket, "pause")
}

func (c *connection) messageRead(*incoming) {
	c.since, c.traced = c.rt.Loop.Now(), nil
	if c.declinedUpgrade {
		c.declinedUpgrade, c.input = false, nil // what came with it was meant for the other protocol
	}
	if c.bodyPaused {
		c.bodyPaused = false
		c.resumeUnlessFlooded()
	}
}

func (c *connection) resumeUnlessFlooded() {
	if !c.flooded && !c.stopped {
		c.rt.CallMethod(c.socket, "resume")
	}
}

func (c *connection) switched(req *incoming, rest goja.Value) {
	c.script(connectionScript, "handOver", c.socket, req.object, rest)
}

func (c *connection) failed(err *goja.Object) { c.script(connectionScript, "fail", c.socket, err) }

// responseSent passes the socket on to the next response, or lets it idle or close.
func (c *connection) responseSent(res *outgoing) {
	if len(c.responses) == 0 || c.responses[0] != res {
		return
	}
	if c.responses[0] = nil; len(c.responses) == 1 {
		c.responses = c.responses[:0]
	} else {
		c.responses = c.responses[1:]
	}
	c.publish("http.server.response.finish", res)
	res.request.discard()
	c.rt.CallMethod(res.object, "detachSocket", c.socket)
	c.rt.NextTick(c.closeTick, res.object)
	switch {
	case res.last:
		c.script(connectionScript, "closeAfterWrites", c.socket)
	case len(c.responses) > 0:
		c.rt.CallMethod(c.responses[0].object, "assignSocket", c.socket)
	case res.keepAliveTimeout > 0 && !c.stopped:
		c.keptAlive = true
		c.setTimeout(res.keepAliveTimeout + integer(c.server, "keepAliveTimeoutBuffer"))
	}
	if c.flooded && len(c.responses) <= 1 {
		c.flooded = false
		c.resumeUnlessFlooded()
	}
}
