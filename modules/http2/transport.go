package http2

// Moves a session's bytes. As in Node, output leaves after each read and
// otherwise in the check phase, so that what a callback sends shares one write.

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/http2"

	"minijs/host"
	"minijs/modules/http2/internal/protocol"
	"minijs/modules/internal/socket"
)

// A transport is a socket's Conn, or else the function write(buffer, callback) of a stream written in JavaScript.
type transport struct {
	conn    *socket.Conn
	write   goja.Value
	untrack func()
	// sent lists the streams whose write has gone, and whose callback has yet to run.
	sent []*protocol.Stream
	// cancelled lists the destroyed ones whose write never will go. They join sent in the check phase.
	cancelled []*protocol.Stream
	// writes counts those that the transport has not finished.
	writes                            int
	scheduled, receiving, dispatching bool
	// isDeaf means that conn is not being read.
	isDeaf bool
	// onFlushed is called once, when all output has gone.
	onFlushed goja.Value
}

// divert takes over a socket's handle, and reports whether it is one of ours.
func (s *session) divert(handle goja.Value) bool {
	if s.conn = socket.Of(s.rt, handle); s.conn == nil {
		return false
	}
	s.conn.Divert(s.receive, nil)
	_ = s.conn.StartReading() // a socket that cannot be read reports that itself
	if s.rt.Trace != nil {
		s.untrack = s.rt.Track(host.Resource{Cause: s.cause.Unwatched(), Detail: s.describe}, s.conn.Transport())
	}
	return true
}

func (s *session) describe() string {
	const shown = 3
	var names []string
	for open := range s.wire.Streams() {
		if st, ok := open.Owner.(*stream); ok {
			names = append(names, st.name)
		}
	}
	switch {
	case len(names) == 0:
		return "with no open stream"
	case len(names) > shown:
		return fmt.Sprintf("waiting on %s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return "waiting on " + strings.Join(names, ", ")
}

func (s *session) receive(data []byte) {
	s.timer.touch()
	if s.wire.Feed(data); s.receiving {
		return
	}
	s.receiving = true
	defer func() { s.receiving = false }()
	for s.wire.Step() {
		s.dispatch()
	}
	s.receiving = false
	s.flush()
}

func (s *session) flushSoon() {
	s.timer.touch()
	if !s.scheduled {
		s.scheduled = true
		s.rt.BeforeImmediates(s.flushScheduled)
	}
}

func (s *session) flushScheduled() {
	s.scheduled = false
	returned := s.rt.Scope(s.cause, func() {
		s.flush()
		s.sent, s.cancelled = append(s.sent, s.cancelled...), nil
		s.finishWrites()
	})
	if !returned {
		s.flushSoon()
	}
}

// flush holds output back while the transport is busy, which is what slows a writer down.
func (s *session) flush() {
	if s.writes == 0 {
		s.wire.Serialize()
	}
	s.dispatch()
	s.finishWrites()
	s.send()
	s.setDeaf(s.wire.IsSpent())
	if callback := s.onFlushed; callback != nil && s.isFlushed() {
		s.onFlushed = nil
		s.rt.Callback(s.cause, callback, nil)
	}
}

func (s *session) isFlushed() bool { return s.writes == 0 && !s.wire.HasFramesToSend() }

// setDeaf stops reading, as Node does once a session is spent. Otherwise the peer's
// hanging up would destroy the streams whose input a script has yet to read.
func (s *session) setDeaf(isDeaf bool) {
	switch {
	case s.conn == nil || isDeaf == s.isDeaf:
	case isDeaf:
		s.conn.StopReading()
	default:
		_ = s.conn.StartReading()
	}
	s.isDeaf = isDeaf
}

func (s *session) send() {
	if s.writes > 0 || s.conn == nil && s.write == nil && !s.destroyed {
		return
	}
	if s.wire.IsBatchFull() {
		s.flushSoon()
	}
	output, written := s.wire.TakeOutput()
	switch {
	case len(output) > 0 && s.conn != nil:
		if queued, _ := s.conn.Write(func(error) { s.endWrite(written) }, output); queued {
			s.writes++
			return
		}
	case len(output) > 0 && s.write != nil:
		s.writes++
		s.rt.Callback(s.cause, s.write, nil, s.rt.Buffer(output), s.rt.Func("", 0, func(goja.FunctionCall) goja.Value {
			s.endWrite(written)
			return nil
		}))
		return
	}
	s.wire.Recycle(output)
	s.sent = append(s.sent, written...)
	s.finishWrites()
}

// endWrite follows a write that did not finish at once. A failure needs no report: the socket's own error or close follows.
func (s *session) endWrite(written []*protocol.Stream) {
	s.writes--
	s.sent = append(s.sent, written...)
	s.flushSoon()
	s.finishWrites()
}

func (s *session) finishWrites() {
	for len(s.sent) > 0 {
		done := s.sent[0]
		s.sent = s.sent[1:]
		done.Owner.(*stream).finishWrite()
	}
}

// destroy sends a last GOAWAY, and gives the socket back.
func (s *session) destroy(code http2.ErrCode) {
	s.timer.stop()
	s.setDeaf(false)
	if output := s.wire.Terminate(code); s.conn != nil {
		if queued, _ := s.conn.Write(func(error) { s.endWrite(nil) }, output); queued {
			s.writes++
		}
		s.conn.Divert(nil, nil)
	} else if s.write != nil && len(output) > 0 {
		s.rt.Call(s.write, nil, s.rt.Buffer(output))
	}
	if s.untrack != nil {
		s.untrack()
	}
	s.rt.Retire(s.cause)
	s.destroyed, s.conn, s.write, s.onFlushed = true, nil, nil, nil
}
