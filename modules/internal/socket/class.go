package socket

// The methods of a handle that any transport has.

import (
	"slices"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
	"minijs/modules/internal/codec"
)

// keptScratch is the largest buffer that is kept for encoding the next string.
const keptScratch = 128 << 10

type shared struct {
	class   *engine.Class[Conn]
	scratch []byte
}

var state host.State[shared]

func classOf(rt *host.Runtime) *engine.Class[Conn] {
	s := state.Of(rt)
	if s.class == nil {
		s.class = engine.NewClass[Conn](rt.Engine)
		s.class.Constructor("Handle")
		defineTransportMethods(s.class)
		defineDescriptorMethods(s.class)
	}
	return s.class
}

// Status turns an error into what a handle's methods return: 0 or an errno.
func Status(err error) goja.Value {
	if err == nil {
		return engine.Int(0)
	}
	return engine.Int(libuv.ErrnoOf(err))
}

func defineTransportMethods(class *engine.Class[Conn]) {
	action := func(name string, act func(c *Conn, call goja.FunctionCall)) {
		class.Method(name, 0, func(c *Conn, call goja.FunctionCall) goja.Value {
			act(c, call)
			return nil
		})
	}
	// attach(owner, { data(buffer), end(error), timeout(), connection(errno, handle) })
	action("attach", func(c *Conn, call goja.FunctionCall) {
		c.owner, c.events = call.Argument(0), call.Argument(1).(*goja.Object)
	})
	action("ref", func(c *Conn, _ goja.FunctionCall) { c.transport.Ref() })
	action("unref", func(c *Conn, _ goja.FunctionCall) { c.transport.Unref() })
	// adoptContext() makes later input and timeouts arrive in the current async context.
	action("adoptContext", func(c *Conn, _ goja.FunctionCall) {
		c.context = c.rt.AsyncContext()
		c.noteReader()
		c.SetTimeout(c.idle.limit)
	})
	action("noteCork", func(c *Conn, _ goja.FunctionCall) { c.StreamUsed = true })
	action("readStop", func(c *Conn, _ goja.FunctionCall) { c.StopReading() })
	action("setTimeout", func(c *Conn, call goja.FunctionCall) {
		c.SetTimeout(time.Duration(call.Argument(0).ToInteger()) * time.Millisecond)
	})
	// write(chunk, encoding, callback) and writev([{ chunk, encoding }], callback)
	// call back before they return when the write needs no waiting.
	action("write", func(c *Conn, call goja.FunctionCall) {
		scratch := &state.Of(c.rt).scratch
		c.writeForScript(call.Argument(2), scratch, bytesOf(call.Argument(0), call.Argument(1), scratch))
	})
	action("writev", func(c *Conn, call goja.FunctionCall) {
		scratch, entries := &state.Of(c.rt).scratch, engine.Elements(call.Argument(0).(*goja.Object))
		chunks := make([][]byte, len(entries))
		for i, entry := range entries {
			chunks[i] = bytesOf(entry.(*goja.Object).Get("chunk"), entry.(*goja.Object).Get("encoding"), scratch)
		}
		c.writeForScript(call.Argument(1), scratch, chunks...)
	})
	action("close", func(c *Conn, call goja.FunctionCall) {
		callback := call.Argument(0)
		if !engine.IsCallable(callback) {
			c.Close(nil)
			return
		}
		cause := c.rt.NewHandleCause(c.made, trace.Close, "socket close", nil).In(c.context)
		c.Close(func() { c.rt.Callback(cause, callback, nil) })
	})
	class.Method("readStart", 0, func(c *Conn, _ goja.FunctionCall) goja.Value { return Status(c.StartReading()) })
	class.Method("hasRef", 0, func(c *Conn, _ goja.FunctionCall) goja.Value { return engine.Bool(c.transport.HasRef()) })
	class.Method("shutdown", 1, func(c *Conn, call goja.FunctionCall) goja.Value {
		c.StreamUsed = true
		c.catchUp()
		return c.request("SimpleShutdownWrap", "socket shutdown", call.Argument(0), c.transport.Shutdown)
	})
	class.Getter("reading", func(c *Conn) goja.Value { return engine.Bool(c.reading) })
	class.Getter("bytesRead", func(c *Conn) goja.Value { return engine.Int(c.bytesRead) })
	class.Getter("bytesWritten", func(c *Conn) goja.Value {
		c.catchUp()
		return engine.Int(c.bytesSent)
	})
	class.Getter("writeQueueSize", func(c *Conn) goja.Value { return engine.Int(c.transport.QueuedBytes()) })
}

// request starts an operation that ends with callback(errno), and returns its status.
func (c *Conn) request(kind, name string, callback goja.Value, start func(done func(error)) error) goja.Value {
	cause := c.rt.NewCause(trace.IO, name, nil)
	release := c.rt.Track(host.Resource{Type: kind, Cause: cause}, nil)
	err := start(func(err error) {
		c.rt.Callback(cause, callback, nil, Status(err))
		release()
	})
	if err != nil {
		release()
	}
	return Status(err)
}

// bytesOf returns a buffer's own memory, or a string encoded onto scratch.
func bytesOf(chunk, encodingName goja.Value, scratch *[]byte) []byte {
	if data, ok := engine.Bytes(chunk); ok {
		return data
	}
	encoding, _ := codec.ParseValue(encodingName)
	start := len(*scratch)
	*scratch = encoding.Append(*scratch, chunk)
	return (*scratch)[start:]
}

func (c *Conn) writeForScript(callback goja.Value, scratch *[]byte, chunks ...[]byte) {
	c.StreamUsed = true
	if fd := c.descriptor(); fd == unix.Stdout || fd == unix.Stderr {
		chunks = slices.DeleteFunc(chunks, func(chunk []byte) bool { return c.rt.OfferOutput(fd, chunk) })
	}
	// Taken for now, as a transport written in JavaScript may write in turn.
	borrowed := *scratch
	*scratch = nil
	var cause host.Cause
	queued, err := c.Write(func(err error) {
		c.touch()
		c.rt.Scope(cause, func() { c.rt.Call(callback, nil, c.failure(err, "write")) })
	}, chunks...)
	if queued {
		cause = c.rt.NewCause(trace.IO, "socket write", nil)
		c.idle.backlog = c.transport.QueuedBytes()
		return
	}
	if cap(borrowed) <= keptScratch {
		*scratch = borrowed[:0]
	}
	c.rt.Call(callback, nil, c.failure(err, "write"))
}
