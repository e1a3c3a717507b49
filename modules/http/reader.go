package http

// Drives the parser, for both the server and the client.

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules/http/internal/parser"
	"minijs/modules/internal/codec"
)

// A receiver is the server or the client, as a reader sees it.
type receiver interface {
	// headRead may call the reader's SkipBody or switchProtocol.
	headRead(m *incoming)
	bodyBackedUp()
	messageRead(m *incoming)
	// switched gets the bytes that followed the last message.
	switched(m *incoming, rest goja.Value)
	failed(err *goja.Object)
}

// A reader turns a socket's bytes into IncomingMessages.
type reader struct {
	*realm
	parser.Parser
	receiver receiver
	socket   *goja.Object
	limits   fieldLimits
	// class makes the messages, when it is not IncomingMessage itself.
	class   goja.Value
	message *incoming
	// traced is the served request whose body is being read. It is nil unless tracing.
	traced *trace.Request

	// packet is the latest input, and input is what is left of it.
	packet, input               []byte
	running, switching, stopped bool
}

func (r *reader) configure(realm *realm, receiver receiver, socket, options *goja.Object) {
	r.realm, r.receiver, r.socket = realm, receiver, socket
	r.Lenient = realm.lenient(options)
	if r.MaxHeaderSize = int(integer(options, "maxHeaderSize")); r.MaxHeaderSize == 0 {
		r.MaxHeaderSize = realm.maxHeaderSize()
	}
	r.limits = fieldLimits{maxCount: defaultMaxFields, joinDuplicates: isTrue(options, "joinDuplicateHeaders")}
	if count := engine.Get(options, "maxHeadersCount"); goja.IsNumber(count) {
		r.limits.maxCount = int(count.ToInteger())
	}
}

// execute reads a chunk that came through a stream's 'data' event.
func (r *reader) execute(chunk goja.Value) {
	data := r.rt.Errors.CheckBytes(chunk, "chunk")
	if len(r.input) > 0 {
		data = slices.Concat(r.input, data)
	}
	r.packet, r.input = data, data
	if r.running {
		return // a listener made more input arrive; the outer call goes on to it
	}
	r.running = true
	defer func() { r.running = false }()
	for r.advance() {
	}
}

// advance reads up to and including one piece of body. It reports whether there may be more to read.
func (r *reader) advance() bool {
	if r.traced != nil {
		r.rt.WorkFor(r.traced)
	}
	for !r.stopped {
		event, body, rest := r.Next(r.input)
		r.input = rest
		switch event {
		case parser.NeedMore:
			return false
		case parser.HeadDone:
			r.message = r.newMessage()
			r.receiver.headRead(r.message)
		case parser.Body:
			if !r.message.push(body) {
				r.receiver.bodyBackedUp()
			}
			return true
		case parser.MessageDone:
			r.endMessage()
		case parser.Failed:
			err := r.parseError()
			engine.Set(err, "rawPacket", r.rt.Buffer(slices.Clone(r.packet)))
			r.input = nil
			r.receiver.failed(err)
			return false
		}
	}
	return false
}

// finish handles the end of input, and returns the error if that came too soon.
func (r *reader) finish() goja.Value {
	if r.stopped {
		return nil
	}
	switch r.Finish() {
	case parser.MessageDone:
		r.endMessage()
	case parser.Failed:
		r.packet, r.input = nil, nil
		return r.parseError()
	}
	return nil
}

// switchProtocol makes the current message the last, with no body.
func (r *reader) switchProtocol() {
	r.SkipBody()
	r.switching = true
}

func (r *reader) newMessage() (m *incoming) {
	if r.class == nil {
		m = r.incomings.create()
		m.socket = r.socket
	} else {
		m = r.incomings.of(r.rt.Construct(r.class, r.socket))
	}
	m.head, m.limits = r.Head, &r.limits
	if r.Responses {
		engine.Set(m.object, "statusCode", engine.Int(r.Head.Status))
		engine.Set(m.object, "statusMessage", codec.FromLatin1(r.Head.Reason))
	} else {
		engine.Set(m.object, "url", engine.String(r.Head.Target))
		engine.Set(m.object, "method", engine.String(r.Head.Method))
	}
	return m
}

func (r *reader) endMessage() {
	m := r.message
	r.message = nil
	m.end(r.Trailers)
	if r.switching {
		r.stopped = true
		r.receiver.switched(m, r.rt.Buffer(slices.Clone(r.input)))
	} else {
		r.receiver.messageRead(m)
	}
}

func (r *reader) parseError() *goja.Object {
	err := r.rt.NewError(engine.Error, r.Err.Error())
	engine.Set(err, "bytesParsed", engine.Int(max(0, len(r.packet)-len(r.input))))
	engine.Set(err, "code", engine.String(r.Err.Code))
	engine.Set(err, "reason", engine.String(r.Err.Reason))
	return err
}
