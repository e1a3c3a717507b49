package http2

// The handle behind an Http2Stream.

import (
	"strconv"

	"github.com/dop251/goja"
	"golang.org/x/net/http2"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules/http2/internal/protocol"
	"minijs/modules/internal/codec"
)

type stream struct {
	*realm
	session *session
	wire    *protocol.Stream
	owner   goja.Value
	cause   host.Cause
	timer   idleTimer
	// request holds a client's headers until there is a connection, and a server's until it pushes.
	request, trailers []protocol.Field
	// onWritten is the callback of the current write. It waits both for the write and for the script's next tick.
	onWritten  goja.Value
	writeWaits int
	destroyed  bool

	// These are set only while tracing.
	traced *trace.Request
	name   string
	status int
}

func (s *session) newStream(wire *protocol.Stream, request []protocol.Field, isServed bool) (*goja.Object, *stream) {
	object, st := s.streams.New()
	*st = stream{realm: s.realm, session: s, wire: wire}
	wire.Owner = st
	if s.rt.Trace != nil {
		method, path, kind, peer := valueOf(request, ":method"), valueOf(request, ":path"), trace.Served, ""
		if !isServed {
			kind, peer = trace.Sent, valueOf(request, ":authority")
		}
		st.traced, st.name = s.rt.BeginRequest(kind, method, path, peer), trace.RequestName(method, path)
		defer s.rt.WorkFor(s.rt.WorkFor(st.traced))
	}
	st.cause = s.rt.NewCause(trace.IO, "HTTP/2 stream", nil)
	return object, st
}

// createStream(headers) checks the headers of a request or a push, which start or push sends.
func (s *session) createStream(call goja.FunctionCall) goja.Value {
	request := s.fieldsFrom(call.Argument(0), requestBlock)
	object, st := s.newStream(s.wire.NewStream(), request, false)
	st.request = request
	return object
}

func (r *realm) streamClass() *engine.Class[stream] {
	class := engine.NewClass[stream](r.rt.Engine)
	// Each of these leaves something to send.
	action := func(name string, act func(st *stream, call goja.FunctionCall)) {
		class.Method(name, 0, func(st *stream, call goja.FunctionCall) goja.Value {
			act(st, call)
			st.timer.touch()
			st.session.flushSoon()
			return engine.Int(st.wire.ID)
		})
	}
	// start(endStream, waitForTrailers) and push(parent) return the id, which is 0 if none is left.
	action("start", func(st *stream, call goja.FunctionCall) {
		if st.session.wire.HasIDsLeft() {
			st.wire.WaitsForTrailers = call.Argument(1).ToBoolean()
			st.wire.Request(st.request, call.Argument(0).ToBoolean())
		}
	})
	action("push", func(st *stream, call goja.FunctionCall) {
		if st.session.wire.HasIDsLeft() {
			st.wire.Push(class.Of(call.Argument(0)).wire, st.request)
		}
	})
	// respond(headers, endStream, waitForTrailers)
	action("respond", func(st *stream, call goja.FunctionCall) {
		fields := st.session.fieldsFrom(call.Argument(0), responseBlock)
		st.noteStatus(fields)
		st.wire.WaitsForTrailers = call.Argument(2).ToBoolean()
		st.wire.Respond(fields, call.Argument(1).ToBoolean())
	})
	action("inform", func(st *stream, call goja.FunctionCall) {
		st.wire.Inform(st.session.fieldsFrom(call.Argument(0), responseBlock))
	})
	class.Method("setTrailers", 1, func(st *stream, call goja.FunctionCall) goja.Value {
		st.trailers = st.session.fieldsFrom(call.Argument(0), trailerBlock)
		return nil
	})
	action("sendTrailers", func(st *stream, _ goja.FunctionCall) { st.wire.SendTrailers(st.trailers) })
	// write(chunk, encoding, callback) and writev([{ chunk, encoding }], callback)
	action("write", func(st *stream, call goja.FunctionCall) {
		data, isBuffer := engine.Bytes(call.Argument(0))
		if !isBuffer {
			data = appendChunk(nil, call.Argument(0), call.Argument(1))
		}
		st.onWritten, st.writeWaits = call.Argument(2), 2
		st.wire.Write(data)
	})
	action("writev", func(st *stream, call goja.FunctionCall) {
		var data []byte
		for _, entry := range engine.Elements(call.Argument(0).(*goja.Object)) {
			data = appendChunk(data, entry.(*goja.Object).Get("chunk"), entry.(*goja.Object).Get("encoding"))
		}
		st.onWritten, st.writeWaits = call.Argument(1), 2
		st.wire.Write(data)
	})
	// confirmWrite(isLast) follows each write, and lets it finish.
	action("confirmWrite", func(st *stream, call goja.FunctionCall) {
		if call.Argument(0).ToBoolean() {
			st.wire.End()
		}
		st.finishWrite()
	})
	action("end", func(st *stream, _ goja.FunctionCall) { st.wire.End() })
	action("setReading", func(st *stream, call goja.FunctionCall) { st.wire.SetReading(call.Argument(0).ToBoolean()) })
	action("reset", func(st *stream, call goja.FunctionCall) { st.reset(codeFrom(call.Argument(0))) })
	class.Method("destroy", 1, func(st *stream, call goja.FunctionCall) goja.Value {
		st.destroy(codeFrom(call.Argument(0)))
		return nil
	})
	class.Method("attach", 1, func(st *stream, call goja.FunctionCall) goja.Value {
		st.owner = call.Argument(0)
		return nil
	})
	class.Method("setTimeout", 2, func(st *stream, call goja.FunctionCall) goja.Value {
		st.timer.set(r.rt, call)
		return nil
	})
	class.Getter("isTruncated", func(st *stream) goja.Value { return engine.Bool(st.wire.Truncated) })
	class.Getter("state", (*stream).state)
	return class
}

func appendChunk(data []byte, chunk, encodingName goja.Value) []byte {
	if bytes, ok := engine.Bytes(chunk); ok {
		return append(data, bytes...)
	}
	encoding, _ := codec.ParseValue(encodingName)
	return encoding.Append(data, chunk)
}

// enter runs body in the stream's async context, and as work for its request.
func (st *stream) enter(body func()) {
	st.timer.touch()
	if st.traced == nil {
		st.rt.Scope(st.cause, body)
		return
	}
	st.rt.Scope(st.cause, func() {
		defer st.rt.WorkFor(st.rt.WorkFor(st.traced))
		body()
	})
}

func (st *stream) finishWrite() {
	if st.writeWaits--; st.writeWaits > 0 {
		return
	}
	callback := st.onWritten
	st.onWritten = nil
	st.enter(func() {
		if st.wire.Truncated {
			st.rt.Call(callback, nil, st.rt.Errors.Errno(unix.ECANCELED, "write", ""))
		} else {
			st.rt.Call(callback, nil)
		}
	})
}

// reset first sends what waits, at once, as Node does.
func (st *stream) reset(code http2.ErrCode) {
	st.session.flush()
	st.wire.Reset(code)
}

func (st *stream) destroy(code http2.ErrCode) {
	st.destroyed = true
	st.timer.stop()
	if !st.wire.IsClosed() {
		st.reset(code)
		st.session.flushSoon()
	}
	if st.wire.Truncated {
		st.session.cancelled = append(st.session.cancelled, st.wire)
		st.session.flushSoon()
	}
	st.endTrace(code)
	st.rt.Retire(st.cause)
}

func (st *stream) noteStatus(fields []protocol.Field) {
	if st.traced != nil && valueOf(fields, ":status") != "" {
		st.status, _ = strconv.Atoi(valueOf(fields, ":status"))
	}
}

func (st *stream) endTrace(code http2.ErrCode) {
	isAnswered := st.wire.RemoteEnded
	if st.session.isServer {
		isAnswered = st.wire.LocalEnded
	}
	if isAnswered && code == http2.ErrCodeNo {
		st.rt.EndRequest(st.traced, st.status, "")
	} else {
		st.rt.EndRequest(st.traced, 0, "aborted")
	}
}

func (st *stream) state() goja.Value {
	const open, reservedLocal, reservedRemote, halfClosedLocal, halfClosedRemote, closed = 2, 3, 4, 5, 6, 7
	var state, localClose, remoteClose int64 = open, 0, 0
	if st.wire.LocalEnded {
		state, localClose = halfClosedLocal, 1
	}
	if st.wire.RemoteEnded {
		state, remoteClose = halfClosedRemote, 1
	}
	switch {
	case st.wire.IsClosed():
		state = closed
	case st.wire.IsReserved() && st.session.isServer:
		state = reservedLocal
	case st.wire.IsReserved():
		state = reservedRemote
	}
	// RFC 9113 did away with priorities, so Node reports these two as constants.
	const weight, sumDependencyWeight = 16, 0
	return st.numbers(
		figure{"state", state}, figure{"weight", weight}, figure{"sumDependencyWeight", sumDependencyWeight},
		figure{"localClose", localClose}, figure{"remoteClose", remoteClose}, figure{"localWindowSize", st.wire.WindowLeft()},
	)
}
