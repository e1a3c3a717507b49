package http

// Hands a message's bytes to its socket.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A piece is bytes for the socket, with the script's callback for them, if any.
type piece struct {
	data     []byte
	callback goja.Value
}

func (r *realm) bindOutput(binding *goja.Object) {
	s := r.outgoings
	onMessage := func(name string, act func(*outgoing)) goja.Value {
		r.rt.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value {
			act(s.of(call.Argument(0)))
			return nil
		})
		return binding.Get(name)
	}
	onMessage("takeTurn", (*outgoing).takeTurn)
	onMessage("drain", (*outgoing).drain)
	r.finishTick = onMessage("finish", (*outgoing).finish)
	r.closeTick = onMessage("close", (*outgoing).close)

	r.bindTracing(binding)

	s.method("cork", 0, func(m *outgoing, _ goja.FunctionCall) goja.Value {
		m.ungather()
		if m.corked++; m.socket != nil {
			r.rt.CallMethod(m.socket, "cork")
		}
		return nil
	})
	s.method("uncork", 0, func(m *outgoing, _ goja.FunctionCall) goja.Value {
		if m.corked = max(0, m.corked-1); m.socket != nil {
			r.rt.CallMethod(m.socket, "uncork")
		}
		return nil
	})
}

func (m *outgoing) queue(data []byte, callback goja.Value) {
	if len(data) > 0 || callback != nil {
		m.pending = append(m.pending, piece{data, callback})
		m.awaited = m.awaited || callback != nil
		m.countPending(len(data))
	}
}

func (m *outgoing) countPending(change int) {
	if m.pendingBytes += change; m.connection != nil {
		m.connection.backlog += change
	}
}

// takeTurn sends what was written before the message had its socket.
func (m *outgoing) takeTurn() {
	if !m.endSent && m.flush() {
		m.drain()
	}
}

func (m *outgoing) drain() {
	if m.needDrain && !m.finished {
		m.needDrain = false
		m.emit("drain")
	}
}

// flush hands what is pending to the socket, if it is this message's turn, and
// reports whether there is room for more.
func (m *outgoing) flush() (hasRoom bool) {
	if m.traced != nil {
		defer m.rt.WorkFor(m.rt.WorkFor(m.traced))
	}
	isEnd := m.finished && !m.endSent
	sent := isEnd && m.flushDirectly()
	m.ungather()
	switch {
	case sent:
	case m.socket != nil && isTrue(m.socket, "destroyed"):
		m.takePending()
		return false
	case m.socket == nil || m.socket.Get("_httpMessage") != goja.Value(m.object) || !isTrue(m.socket, "writable"):
		return int64(m.pendingBytes) < integer(m.object, "writableHighWaterMark")
	default:
		hasRoom = m.flushThroughStream(isEnd)
	}
	if isEnd {
		m.endSent = true
		m.emit("prefinish")
		m.publishIfRequest()
	}
	return hasRoom
}

func (m *outgoing) takePending() []piece { return m.takeFirst(len(m.pending)) }

func (m *outgoing) takeFirst(count int) []piece {
	taken := m.pending[:count]
	for _, p := range taken {
		m.countPending(-len(p.data))
	}
	// An empty slice would still keep the pieces alive.
	if m.pending = m.pending[count:]; len(m.pending) == 0 {
		m.pending, m.awaited = nil, false
	}
	return taken
}

func (m *outgoing) flushThroughStream(final bool) (hasRoom bool) {
	socket, pieces := m.socket, m.takePending()
	if final && len(pieces) == 0 && integer(socket, "writableLength") == 0 {
		m.rt.NextTick(m.finishTick, m.object)
	} else if final {
		// The last chunk carries the callback. Any other message ends with an empty write.
		if !m.chunked || !m.hasBody || len(pieces) == 0 || pieces[len(pieces)-1].callback != nil {
			pieces = append(pieces, piece{})
		}
		pieces[len(pieces)-1].callback = m.rt.CallMethod(m.finishTick.(*goja.Object), "bind", goja.Undefined(), m.object)
	}
	if len(pieces) > 1 {
		m.rt.CallMethod(socket, "cork")
	}
	hasRoom = len(pieces) > 0 || !isTrue(socket, "writableNeedDrain")
	for _, p := range pieces {
		hasRoom = m.rt.CallMethod(socket, "write", m.rt.Buffer(p.data), goja.Undefined(), engine.OrUndefined(p.callback)).ToBoolean()
	}
	if final {
		for range integer(socket, "writableCorked") {
			m.rt.CallMethod(socket, "uncork")
		}
	} else if len(pieces) > 1 {
		m.rt.CallMethod(socket, "uncork")
	}
	return hasRoom
}

// flushDirectly writes the rest of an ended response past the socket's
// JavaScript side, when that would only have passed it on.
func (m *outgoing) flushDirectly() bool {
	c := m.connection
	if c == nil || m.socket != c.socket || m.awaited || !c.mayWriteDirectly() {
		return false
	}
	c.writeDirectly(m)
	return true
}

// finish runs once the system has taken the whole message.
func (m *outgoing) finish() {
	if m.connection != nil {
		m.endTrace(m.statusCode, "")
		m.connection.responseSent(m)
	} else if m.socket != nil && isTrue(m.socket, "_hadError") {
		return
	}
	m.emit("finish")
}

func (m *outgoing) close() {
	m.endTrace(nil, "aborted")
	if request := m.request; request != nil && request.dumped && !request.isStream {
		if request.spent = request.spent || request.unobserved(); !request.spent {
			request.becomeStream()
		}
	}
	if !m.closed {
		m.destroyed, m.closed = true, true
		m.emit("close")
	}
}
