package http

// Reads and writes without the socket's stream.

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/shortcuts"
	"minijs/host/trace"
	"minijs/modules/internal/socket"
)

// A shortcut carries a connection's bytes past the stream machinery of its
// net.Socket, for as long as no script could tell the difference. Node reads past
// the stream too, which shows in the order of events, so only writing depends on the switch.
type shortcut struct {
	// native is nil when the socket is some other Duplex.
	native    *socket.Conn
	diverted  bool
	readCause host.Cause

	highWaterMark int
	// writing is the response that the system has not yet taken in full.
	writing    *outgoing
	writeCause host.Cause
	afterWrite func(error)
	chunks     [][]byte
}

// skippedMethods are those of a socket that Node calls to send a response, and a direct write does not.
var skippedMethods = [...]string{"write", "_write", "_writev", "_writeGeneric", "cork", "uncork"}

// An original is the last value that a method was seen to have without a patch.
type original struct{ value goja.Value }

// serves reports whether object's method is the built-in one, whenever a patch may have been made.
func (o *original) serves(object *goja.Object, name string) bool {
	method := object.Get(name)
	if method == o.value {
		return true
	}
	definedAs, site := engine.Definition(method)
	if definedAs != name || site.IsZero() || !site.IsBuiltin() {
		return false
	}
	o.value = method
	return true
}

func bindShortcut(class *engine.Class[connection]) {
	// takeShortcut(mayDivert)
	class.Method("takeShortcut", 1, func(c *connection, call goja.FunctionCall) goja.Value {
		if c.native = socket.Of(c.rt, c.socket.Get("_handle")); c.native == nil {
			return nil
		}
		c.afterWrite, c.highWaterMark = c.finishWrite, int(integer(c.socket, "writableHighWaterMark"))
		if c.diverted = call.Argument(0).ToBoolean(); c.diverted {
			c.readCause = c.rt.NewCause(trace.IO, "http request", nil)
			c.native.Divert(c.readDirectly, nil)
		}
		return nil
	})
	class.Method("stopDiverting", 0, func(c *connection, _ goja.FunctionCall) goja.Value {
		c.stopDiverting()
		return nil
	})
	// Diverted input never fills the stream's buffer, so pausing the stream would not stop it.
	class.Method("setReading", 1, func(c *connection, call goja.FunctionCall) goja.Value {
		if c.diverted && call.Argument(0).ToBoolean() {
			_ = c.native.StartReading() // fails only on a socket that is already closing
		} else if c.diverted {
			c.native.StopReading()
		}
		return nil
	})
}

func (c *connection) stopDiverting() {
	if c.diverted {
		c.diverted = false
		c.native.Divert(nil, nil)
		_ = c.native.StartReading() // as above
	}
}

func (c *connection) readDirectly(data []byte) {
	c.noteInput()
	c.packet, c.input = data, data
	// As in Node, ticks and microtasks run after each piece of body, not after each request.
	for more := true; more; {
		c.rt.Scope(c.readCause, func() { more = c.advance() })
		more = more && c.Err == nil
	}
	c.packet, c.input = nil, nil
}

// mayWriteDirectly is false for a destroyed socket too, which has no handle.
func (c *connection) mayWriteDirectly() bool {
	if !shortcuts.On() || c.native == nil || c.socket.Get("_handle") != goja.Value(c.native.Object) {
		return false
	}
	for at, name := range skippedMethods {
		if !c.plainWriting[at].serves(c.socket, name) {
			return false
		}
	}
	if !c.plainCork.serves(c.duplexPrototype, "cork") { // which a socket's own cork calls
		return false
	}
	if !c.native.StreamUsed {
		return true
	}
	state, ok := c.socket.Get("_writableState").(*goja.Object)
	return ok && !isTrue(state, "length") && !isTrue(state, "corked") && !isTrue(state, "ending")
}

func (c *connection) writePieces(pieces []piece, done func(error)) (queued bool, err error) {
	c.chunks = c.chunks[:0]
	for _, p := range pieces {
		c.chunks = append(c.chunks, p.data)
	}
	defer clear(c.chunks)
	return c.native.Write(done, c.chunks...)
}

// writeDirectly sends the rest of an ended response.
func (c *connection) writeDirectly(res *outgoing) {
	c.stopGathering()
	size := res.pendingBytes
	queued, err := c.writePieces(res.takePending(), c.afterWrite)
	if queued {
		res.directBytes = size
		c.writing, c.writeCause = res, c.rt.NewCause(trace.IO, "socket write", nil)
		return
	}
	c.rt.NextTick(c.finishTick, res.object)
	c.destroyOn(err)
}

func (c *connection) finishWrite(err error) {
	res := c.writing
	c.writing, res.directBytes = nil, 0
	c.rt.Scope(c.writeCause, func() {
		c.destroyOn(err)
		res.finish()
	})
}

func (c *connection) destroyOn(err error) {
	if err != nil {
		c.rt.CallMethod(c.socket, "destroy", c.rt.Errors.Errno(err, "write", ""))
	}
}

// setTimeout is socket.setTimeout, which a keep-alive connection calls twice a request.
func (c *connection) setTimeout(limit int64) {
	if shortcuts.On() && c.native != nil && c.plainSetTimeout.serves(c.socket, "setTimeout") {
		engine.Set(c.socket, "timeout", engine.Int(limit))
		c.native.SetTimeout(milliseconds(limit))
	} else if engine.IsCallable(c.socket.Get("setTimeout")) {
		c.rt.CallMethod(c.socket, "setTimeout", engine.Int(limit))
	}
}
