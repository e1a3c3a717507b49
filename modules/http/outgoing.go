package http

// The Go side of OutgoingMessage: its state and properties.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules/internal/codec"
)

// outgoing is the state of an OutgoingMessage: a ServerResponse or a ClientRequest.
type outgoing struct {
	*realm
	object *goja.Object
	socket *goja.Object // nil while the message waits for its turn

	req, statusCode, statusMessage goja.Value
	// connection and request are set on a server's responses.
	connection *connection
	request    *incoming
	// traced is the exchange that the message is part of. It is nil unless tracing.
	traced *trace.Request

	fields []field
	// uniqueFields names the fields whose values share one line.
	uniqueFields []string
	// head is the start line and fields, once they are fixed. trailers are field lines.
	head, trailers []byte

	// pending waits for the socket. Most messages need only firstPiece.
	pending      []piece
	firstPiece   [1]piece
	pendingBytes int
	// directBytes are being written past the socket's stream, which does not count them.
	directBytes int
	// awaited means that a pending piece has a callback.
	awaited bool
	corked  int

	// contentLength is the body's declared or known size, or unknownLength.
	contentLength, bodyBytes      int64
	keepAliveTimeout, maxRequests int64

	sendDate, shouldKeepAlive, chunked, mayChunk, hasBody bool
	strictLength, rejectBody, atRequestLimit, sent100     bool
	expectsContinue, defaultKeepAlive                     bool
	removedConnection, removedLength, removedEncoding     bool
	// last means that the connection closes after this message.
	last                                                      bool
	headSent, endSent, finished, needDrain, destroyed, closed bool
}

const unknownLength = -1

func (r *realm) bindOutgoing(binding *goja.Object) {
	s := newStates(r.rt.Engine, func(m *outgoing, owner *goja.Object) {
		m.realm, m.object, m.pending, m.contentLength = r, owner, m.firstPiece[:0], unknownLength
		m.req, m.statusCode, m.statusMessage = goja.Undefined(), engine.Int(200), goja.Undefined()
		m.shouldKeepAlive, m.mayChunk, m.hasBody, m.defaultKeepAlive = true, true, true, true
	})
	r.outgoings = s
	s.members = r.rt.VM.NewObject()
	engine.Set(binding, "outgoingPrototype", s.members)
	r.bindOutgoingProperties()
	r.bindFields(binding)
	r.bindBody(binding)
	s.method("_storeHeader", 2, func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.fixHead(codec.Latin1.Encode(call.Argument(0)), call.Argument(1))
		return nil
	})
	// initOutgoing(message, { rejectNonStandardBodyWrites, uniqueHeaders })
	r.rt.SetFunc(binding, "initOutgoing", 2, func(call goja.FunctionCall) goja.Value {
		m := s.attach(call.Argument(0).ToObject(r.rt.VM))
		if options, ok := call.Argument(1).(*goja.Object); ok {
			m.rejectBody, m.uniqueFields = isTrue(options, "rejectNonStandardBodyWrites"), uniqueFieldsOf(options)
		}
		return nil
	})

	// bytesBesideSocket(message) counts what is unsent, and not in the socket's stream.
	r.rt.SetFunc(binding, "bytesBesideSocket", 1, func(call goja.FunctionCall) goja.Value {
		m := s.of(call.Argument(0))
		return engine.Int(m.pendingBytes + m.directBytes)
	})

	s.members = s.Prototype
	engine.Set(binding, "responsePrototype", s.Prototype)
	r.bindResponse(binding)
}

func uniqueFieldsOf(options *goja.Object) []string {
	if names := options.Get("uniqueHeaders"); engine.KindOf(names) == engine.KindArray {
		return engine.Strings(names.(*goja.Object))
	}
	return nil
}

func (r *realm) bindOutgoingProperties() {
	s := r.outgoings
	s.flag("sendDate", func(m *outgoing) *bool { return &m.sendDate })
	s.flag("shouldKeepAlive", func(m *outgoing) *bool { return &m.shouldKeepAlive })
	s.flag("chunkedEncoding", func(m *outgoing) *bool { return &m.chunked })
	s.flag("useChunkedEncodingByDefault", func(m *outgoing) *bool { return &m.mayChunk })
	s.flag("strictContentLength", func(m *outgoing) *bool { return &m.strictLength })
	s.flag("maxRequestsOnConnectionReached", func(m *outgoing) *bool { return &m.atRequestLimit })
	s.flag("finished", func(m *outgoing) *bool { return &m.finished })
	s.flag("destroyed", func(m *outgoing) *bool { return &m.destroyed })
	// Packages read these, and streams tell a message from a Writable by them.
	s.flag("_closed", func(m *outgoing) *bool { return &m.closed })
	s.flag("_last", func(m *outgoing) *bool { return &m.last })
	s.flag("_hasBody", func(m *outgoing) *bool { return &m.hasBody })
	s.flag("_headerSent", func(m *outgoing) *bool { return &m.headSent })
	s.flag("_defaultKeepAlive", func(m *outgoing) *bool { return &m.defaultKeepAlive })
	s.flag("_removedConnection", func(m *outgoing) *bool { return &m.removedConnection })
	s.flag("_removedContLen", func(m *outgoing) *bool { return &m.removedLength })

	s.accessor("socket", func(m *outgoing) goja.Value {
		if m.ungather(); m.socket == nil {
			return nil
		}
		return m.socket
	}, (*outgoing).setSocket)
	s.accessor("_header", func(m *outgoing) goja.Value {
		if m.head == nil {
			return nil
		}
		return codec.Latin1.Decode(m.head)
	}, func(m *outgoing, text goja.Value) {
		if m.head = nil; text.ToBoolean() {
			m.head = codec.Latin1.Encode(text)
		}
	})
	s.accessor("headersSent", func(m *outgoing) goja.Value { return engine.Bool(m.head != nil) }, nil)
	s.accessor("writableEnded", func(m *outgoing) goja.Value { return engine.Bool(m.finished) }, nil)
	s.accessor("writableCorked", func(m *outgoing) goja.Value { return engine.Int(m.corked) }, nil)
	s.accessor("outputSize", func(m *outgoing) goja.Value { return engine.Int(m.pendingBytes) }, nil)
	s.accessor("writableNeedDrain", func(m *outgoing) goja.Value {
		return engine.Bool(m.needDrain && !m.destroyed && !m.finished)
	}, nil)
}

func (m *outgoing) setSocket(socket goja.Value) {
	m.socket, _ = socket.(*goja.Object)
	for i := 0; m.socket != nil && i < m.corked; i++ {
		m.rt.CallMethod(m.socket, "cork")
	}
}

// emit skips an event that nobody could hear.
func (m *outgoing) emit(event string, args ...goja.Value) {
	listeners, ok := m.object.Get("_events").(*goja.Object)
	if emit := m.outgoingEmit.Get(m.object); emit != m.plainEmit || ok && listeners.Get(event) != nil {
		m.rt.Call(emit, m.object, append([]goja.Value{engine.String(event)}, args...)...)
	}
}

func (m *outgoing) checkHeadOpen(action string) {
	if m.head != nil {
		panic(m.rt.Errors.New(engine.Error, "ERR_HTTP_HEADERS_SENT", "Cannot "+action+" headers after they are sent to the client"))
	}
}
