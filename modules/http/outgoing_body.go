package http

// write and end.

import (
	"fmt"
	"strconv"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

// copyLimit is the size up to which a Buffer is copied in beside its framing,
// which is cheaper than a write of its own.
const copyLimit = 16 << 10

// A chunk is what a script passed to write or end.
type chunk struct {
	text  goja.Value // nil when it is bytes
	bytes []byte
	size  int
}

func (r *realm) bindBody(binding *goja.Object) {
	s := r.outgoings
	s.method("write", 3, func(m *outgoing, call goja.FunctionCall) goja.Value {
		encoding, callback := trailingArguments(call)
		hasRoom := m.write(r.chunkOf(call.Argument(0), encoding), callback)
		m.needDrain = m.needDrain || !hasRoom
		return engine.Bool(hasRoom)
	})
	s.method("end", 3, func(m *outgoing, call goja.FunctionCall) goja.Value {
		data := call.Argument(0)
		encoding, callback := trailingArguments(call)
		if engine.IsCallable(data) {
			data, callback = nil, data
		}
		m.end(data, encoding, callback)
		return call.This
	})
	s.method("flushHeaders", 0, func(m *outgoing, _ goja.FunctionCall) goja.Value {
		m.needHead()
		m.queue(m.takeHead(), nil)
		m.flush()
		return nil
	})
	s.method("_writeRaw", 3, func(m *outgoing, call goja.FunctionCall) goja.Value {
		encoding, callback := trailingArguments(call)
		m.queue(r.chunkOf(call.Argument(0), encoding).appendTo(nil), callback)
		return engine.Bool(m.flush())
	})
	r.bindOutput(binding)
}

// trailingArguments reads the ([encoding], [callback]) that follow a chunk.
func trailingArguments(call goja.FunctionCall) (encoding, callback goja.Value) {
	switch {
	case engine.IsCallable(call.Argument(1)):
		return nil, call.Argument(1)
	case engine.IsCallable(call.Argument(2)):
		return call.Argument(1), call.Argument(2)
	}
	return call.Argument(1), nil
}

func (r *realm) chunkOf(data, encodingName goja.Value) chunk {
	if bytes, ok := engine.Uint8ArrayBytes(data); ok {
		return chunk{bytes: bytes, size: len(bytes)}
	}
	if goja.IsNull(data) {
		panic(r.rt.Errors.New(engine.TypeError, "ERR_STREAM_NULL_VALUES", "May not write null values to stream"))
	}
	if !goja.IsString(data) {
		panic(r.rt.Errors.InvalidArgType("chunk", data, "string", "Buffer", "Uint8Array"))
	}
	encoding, known := codec.UTF8, true
	if truthy(encodingName) {
		encoding, known = codec.ParseValue(encodingName)
	}
	if !known && encodingName.String() != "buffer" {
		panic(r.rt.Errors.UnknownEncoding(encodingName.String()))
	}
	if encoding != codec.UTF8 {
		bytes := encoding.Encode(data) // only this tells the size of malformed hex or base64
		return chunk{bytes: bytes, size: len(bytes)}
	}
	return chunk{text: data, size: encoding.ByteLength(data)}
}

func (c chunk) appendTo(out []byte) []byte {
	if c.text != nil {
		return codec.UTF8.Append(out, c.text)
	}
	return append(out, c.bytes...)
}

func (m *outgoing) needHead() {
	if m.head == nil {
		m.rt.CallMethod(m.object, "_implicitHeader")
	}
}

func (m *outgoing) write(c chunk, callback goja.Value) (hasRoom bool) {
	if m.finished || m.destroyed {
		m.script("http/outgoing.js", "refuseWrite", m.object, engine.OrUndefined(callback))
		return false
	}
	m.needHead()
	m.checkLength(c.size, false)
	if !m.hasBody {
		m.checkBodyAllowed()
		if callback != nil {
			m.rt.NextTick(callback)
		}
		return true
	}
	m.queue(m.frame(m.takeHead(), c), callback)
	if m.connection != nil && m.connection.gather(m) {
		return true
	}
	if m.ungather(); m.socket != nil {
		m.script("http/outgoing.js", "corkUntilNextTick", m.socket)
	}
	return m.flush()
}

func (m *outgoing) end(data, encoding, callback goja.Value) {
	hasData := truthy(data)
	if m.finished {
		m.script("http/outgoing.js", "refuseEnd", m.object, engine.Bool(hasData), engine.OrUndefined(callback))
		return
	}
	var c chunk
	if hasData {
		c = m.chunkOf(data, encoding)
	}
	if hasData && m.destroyed && m.head == nil { // the write is refused, and would have made the head
		m.finished = true
		return
	}
	if m.head == nil {
		m.contentLength = int64(c.size)
		m.needHead()
	}
	m.checkLength(c.size, true)
	if hasData && !m.hasBody {
		m.checkBodyAllowed()
	}
	if callback != nil {
		m.rt.CallMethod(m.object, "once", engine.String("finish"), callback)
	}
	out := m.takeHead()
	if m.hasBody {
		if out = m.frame(out, c); m.chunked {
			out = append(append(append(out, "0\r\n"...), m.trailers...), "\r\n"...)
		}
	}
	m.queue(out, nil)
	m.finished, m.corked = true, 0
	// With nothing left to send, a message finishes even if its socket has gone.
	isAllSent := len(m.pending) == 0 && !hasData && m.socket != nil
	if m.flush(); isAllSent && !m.endSent && integer(m.socket, "writableLength") == 0 {
		m.endSent = true
		m.rt.NextTick(m.finishTick, m.object)
	}
}

// frame adds a chunk of the body to out. It queues a large one as it is, and
// then returns only what follows that.
func (m *outgoing) frame(out []byte, c chunk) []byte {
	if c.size == 0 {
		return out // an empty chunk would end the body
	}
	if m.chunked && m.writesApart() {
		m.queue(strconv.AppendInt(out, int64(c.size), 16), nil)
		m.queue([]byte("\r\n"), nil)
		m.queue(c.appendTo(nil), nil)
		return []byte("\r\n")
	} else if m.chunked {
		out = append(strconv.AppendInt(out, int64(c.size), 16), "\r\n"...)
	}
	if len(c.bytes) > copyLimit {
		m.queue(out, nil)
		if out = c.bytes[:c.size:c.size]; m.chunked {
			m.queue(out, nil)
			out = nil
		}
	} else {
		out = c.appendTo(out)
	}
	if m.chunked {
		out = append(out, "\r\n"...)
	}
	return out
}

// writesApart reports a stream that takes one write at a time. There the number
// of writes decides the order of events, so they must be the ones that Node makes.
func (m *outgoing) writesApart() bool {
	return m.socket != nil && (m.connection == nil || m.connection.native == nil) && !isTrue(m.socket, "_writev")
}

func (m *outgoing) checkBodyAllowed() {
	if m.rejectBody {
		panic(m.rt.Errors.New(engine.Error, "ERR_HTTP_BODY_NOT_ALLOWED",
			"Adding content for this request method or response status is not allowed."))
	}
}

// checkLength enforces strictContentLength on the next size bytes.
func (m *outgoing) checkLength(size int, final bool) {
	total := m.bodyBytes + int64(size)
	if m.strictLength && m.hasBody && !m.chunked && m.contentLength != unknownLength &&
		(total > m.contentLength || final && total < m.contentLength) {
		panic(m.rt.Errors.New(engine.Error, "ERR_HTTP_CONTENT_LENGTH_MISMATCH", fmt.Sprintf(
			"Response body's content-length of %d byte(s) does not match the content-length of %d byte(s) set in header",
			total, m.contentLength)))
	}
	m.bodyBytes = total
}
