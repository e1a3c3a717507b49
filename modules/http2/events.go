package http2

// Hands a session's events to JavaScript, each in a callback scope of its own.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/http2/internal/protocol"
)

// eventNames are the handlers in stream_state.js and session.js.
var eventNames = [...]string{
	protocol.Opened: "opened", protocol.Informed: "informed", protocol.Responded: "responded", protocol.Trailed: "trailed",
	protocol.Received: "received", protocol.Ended: "ended", protocol.WantsTrailers: "wantsTrailers",
	protocol.Unsendable: "unsendable", protocol.Closed: "closed",
	protocol.Pinged: "pinged", protocol.PingAnswered: "pingAnswered", protocol.SettingsReceived: "settingsReceived",
	protocol.SettingsAnswered: "settingsAnswered", protocol.GoneAway: "goneAway", protocol.AltSvc: "altSvc",
	protocol.Origin: "origin", protocol.Failed: "failed",
}

func (s *session) dispatch() {
	if s.dispatching {
		return
	}
	s.dispatching = true
	defer func() { s.dispatching = false }()
	for event, ok := s.wire.TakeEvent(); ok; event, ok = s.wire.TakeEvent() {
		switch {
		case s.destroyed:
		case event.Kind == protocol.Opened:
			s.rt.Scope(s.cause, func() { s.acceptStream(&event) })
		case event.Stream != nil:
			event.Stream.Owner.(*stream).dispatch(&event)
		default:
			s.rt.Scope(s.cause, func() { s.rt.Call(s.handlers[event.Kind], nil, s.argumentsOf(&event)...) })
		}
	}
}

func (s *session) argumentsOf(event *protocol.Event) []goja.Value {
	origins := make([]goja.Value, len(event.Origins))
	for i, origin := range event.Origins {
		origins[i] = latin1(origin)
	}
	switch event.Kind {
	case protocol.GoneAway:
		return []goja.Value{s.owner, engine.Int(event.Code), engine.Int(event.ID), s.rt.Buffer(event.Data)}
	case protocol.AltSvc:
		return []goja.Value{s.owner, latin1(event.Data), origins[0], engine.Int(event.ID)}
	case protocol.Origin:
		return []goja.Value{s.owner, s.rt.Array(origins...)}
	case protocol.Failed:
		return []goja.Value{s.owner, engine.Int(int(event.Fault))}
	default:
		return []goja.Value{s.owner, s.rt.Buffer(event.Data)}
	}
}

// acceptStream calls opened(session, handle, id, headers, flags, rawHeaders).
func (s *session) acceptStream(event *protocol.Event) {
	object, st := s.newStream(event.Stream, event.Fields, s.isServer)
	if st.traced != nil {
		s.rt.WorkFor(st.traced)
	}
	headers, raw := s.headersFrom(event.Fields)
	s.rt.Call(s.handlers[protocol.Opened], nil, s.owner, object, engine.Int(event.Stream.ID), headers, engine.Int(int(event.Flags)), raw)
}

func (st *stream) dispatch(event *protocol.Event) {
	if st.destroyed {
		return
	}
	st.enter(func() {
		handler := st.handlers[event.Kind]
		switch event.Kind {
		case protocol.Informed, protocol.Responded, protocol.Trailed:
			st.noteStatus(event.Fields)
			headers, raw := st.headersFrom(event.Fields)
			st.rt.Call(handler, nil, st.owner, headers, engine.Int(int(event.Flags)), raw)
		case protocol.Received:
			if !st.rt.Call(handler, nil, st.owner, st.rt.Buffer(event.Data)).ToBoolean() {
				st.wire.SetReading(false)
			}
		case protocol.Closed:
			st.endTrace(event.Code)
			fallthrough
		default:
			st.rt.Call(handler, nil, st.owner, engine.Int(event.Code), engine.Int(int(event.Frame)))
		}
	})
}
