// Package socket is the Go side of a net.Socket: the object behind its
// `_handle`. Sockets, child processes, terminals and TLS share it, and a
// protocol written in Go reads and writes through it without entering JavaScript.
package socket

import (
	"bytes"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// A Transport moves a connection's bytes. [libuv.Stream] is one and documents
// the methods; a TLS session is another.
type Transport interface {
	host.Holder
	Ref()
	Unref()
	StartReading(onRead func(data []byte, err error)) error
	StopReading()
	Write(done func(error), chunks ...[]byte) (queued bool, err error)
	QueuedBytes() int
	Shutdown(done func(error)) error
	Close(onClose func())
}

// A Conn joins a Transport to the net.Socket or net.Server that owns it.
type Conn struct {
	// Object is the Conn as scripts see it.
	Object *goja.Object
	// Stream is the descriptor at the bottom, also under TLS. It is nil when the
	// bytes travel through a stream written in JavaScript.
	Stream *libuv.Stream
	// BeforeOutput, when set, runs before a write or shutdown, or a count of the
	// bytes sent. A protocol that holds bytes back sends them then, and unsets it.
	BeforeOutput func()
	// StreamUsed means that a script has corked, written to or ended the socket.
	// Until then, its stream holds nothing that a write could overtake.
	StreamUsed bool

	rt        *host.Runtime
	transport Transport
	untrack   func()
	onClose   []func()

	// owner is the `this` of the functions in events.
	owner  goja.Value
	events *goja.Object
	// context is the async context of reads and of the close: that in which the Conn was made.
	context goja.Value
	// made is the moment that the Conn was made. Its reads and its close count as its own.
	made host.Cause
	// readCause is the moment that reading first started, or that a new user took the socket.
	readCause            host.Cause
	everRead             bool
	reading, closed      bool
	diverted             func(data []byte)
	divertedEnd          func(err error)
	bytesRead, bytesSent int64
	idle                 idleTimer
	// peer is the other end's address, once a trace has needed it.
	peer string
}

// New wraps a transport. stream is the descriptor beneath it, if there is one.
func New(rt *host.Runtime, transport Transport, stream *libuv.Stream) *Conn {
	object, c := classOf(rt).New()
	*c = Conn{Object: object, Stream: stream, rt: rt, transport: transport, context: rt.AsyncContext()}
	if transport != Transport(stream) {
		c.made = rt.Announce(c.made, "TLSWrap", object)
	}
	return c
}

// Of returns the Conn behind a socket's `_handle`, or nil for any other value.
func Of(rt *host.Runtime, handle goja.Value) *Conn { return classOf(rt).Of(handle) }

// Track lists the Conn among the active resources until it closes. kind is its
// name there, and name is the call that made it.
func (c *Conn) Track(kind, name string) *Conn {
	c.made = c.rt.Announce(c.rt.NewHandleCause(c.made, trace.IO, name, nil), kind, c.Object)
	resource := host.Resource{Type: kind, Cause: c.made, Detail: c.describe, Owner: func() goja.Value { return c.owner }}
	c.untrack = c.rt.Track(resource, c.transport)
	return c
}

func (c *Conn) describe() string {
	if remote, err := c.Stream.RemoteAddress(); err == nil && remote.IP.IsValid() {
		return "connected to " + remote.String()
	} else if local, _ := c.Stream.LocalAddress(); err != nil && local.String() != "" {
		return "listening on " + local.String()
	}
	return ""
}

// Context is the async context of the socket's current user.
func (c *Conn) Context() goja.Value { return c.context }

// Transport returns what the Conn reads from and writes to.
func (c *Conn) Transport() Transport { return c.transport }

// Divert sends input to onData in place of the socket's 'data' event; nil gives
// it back. onData runs straight from the loop, outside any callback scope, and
// data is valid only until it returns. The end of input, or an error, still
// reaches the socket unless onEnd is set.
func (c *Conn) Divert(onData func(data []byte), onEnd func(err error)) {
	c.diverted, c.divertedEnd = onData, onEnd
}

// StartReading lets input flow. It does nothing when it already does.
func (c *Conn) StartReading() error {
	if c.reading || c.closed {
		return nil
	}
	if !c.everRead {
		c.noteReader()
	}
	err := c.transport.StartReading(c.deliver)
	c.reading = err == nil
	return err
}

func (c *Conn) noteReader() {
	c.everRead, c.readCause = true, c.rt.NewHandleCause(c.made, trace.IO, "socket read", nil).In(c.context)
}

// StopReading holds input back until StartReading.
func (c *Conn) StopReading() {
	if c.reading {
		c.reading = false
		c.transport.StopReading()
	}
}

func (c *Conn) deliver(data []byte, err error) {
	if c.rt.Trace != nil {
		c.noteInput()
	}
	c.bytesRead += int64(len(data))
	c.touch()
	switch {
	case err == nil && c.diverted != nil:
		c.diverted(data)
	case err == nil:
		c.rt.Scope(c.readCause, func() { c.emit("data", c.rt.Buffer(bytes.Clone(data))) })
	case c.divertedEnd != nil:
		c.reading = false
		c.divertedEnd(err)
	default:
		c.reading = false
		c.rt.Scope(c.readCause, func() { c.emit("end", c.failure(err, "read")) })
	}
}

// A Failure is a transport's error that knows how scripts should see it.
type Failure interface {
	error
	Value(rt *host.Runtime) goja.Value
}

// failure makes the error that scripts see, or undefined for none or EOF.
func (c *Conn) failure(err error, syscall string) goja.Value {
	if failure, ok := err.(Failure); ok { //nolint:errorlint // transports do not wrap these
		return failure.Value(c.rt)
	}
	if err == nil || libuv.ErrnoOf(err) == libuv.EOF {
		return goja.Undefined()
	}
	return c.rt.Errors.Errno(err, syscall, "")
}

func (c *Conn) emit(event string, args ...goja.Value) {
	if c.events != nil {
		c.rt.Call(engine.Get(c.events, event), c.owner, args...)
	}
}

// Write is [libuv.Stream.Write], counted in the socket's bytesWritten and as
// activity. done, which may be nil, runs outside any callback scope. The bytes
// overtake any that the socket's JavaScript buffer still holds.
func (c *Conn) Write(done func(error), chunks ...[]byte) (queued bool, err error) {
	c.catchUp()
	c.rt.ExpectReply(c.readCause)
	for _, chunk := range chunks {
		c.bytesSent += int64(len(chunk))
	}
	c.touch()
	return c.transport.Write(done, chunks...)
}

func (c *Conn) catchUp() {
	if c.BeforeOutput != nil {
		c.BeforeOutput()
	}
}

// Close releases the transport, and calls onClose, if not nil, in the close
// phase. Until then a second owner may call it too, as TLS and its socket do.
func (c *Conn) Close(onClose func()) {
	if onClose != nil {
		c.onClose = append(c.onClose, onClose)
	}
	if c.closed {
		return
	}
	c.closed, c.reading = true, false
	c.stopIdleTimer()
	c.transport.Close(func() {
		if c.rt.Retire(c.made); c.untrack != nil {
			c.untrack()
		}
		for i := 0; i < len(c.onClose); i++ { // a callback may add another
			c.onClose[i]()
		}
	})
}
