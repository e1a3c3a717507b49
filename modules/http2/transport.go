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
	// writes counts those that the transport has not finished.
	writes                            int
	scheduled, receiving, dispatching bool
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
		s.scheduled, s.unflushed = true, append(s.unflushed, s)
		s.idle.Start()
		s.check.Start() // the newest runs first, and so before the script's immediates
	}
}

func (r *realm) flushAll() {
	sessions := r.unflushed
	r.unflushed = nil
	r.idle.Stop()
	r.check.Stop()
	for _, s := range sessions {
		s.scheduled = false
		// One scope for all its events, so that their ticks follow the write callbacks.
		if !s.rt.Scope(s.cause, s.flush) {
			s.flushSoon()
		}
	}
}

// flush holds output back while the transport is busy, which is what slows a writer down.
func (s *session) flush() {
	if s.writes == 0 {
		s.wire.Serialize()
	}
	s.dispatch()
	s.finishWrites()
	if s.writes == 0 && (s.conn != nil || s.write != nil || s.destroyed) {
		s.send()
	}
}

func (s *session) send() {
	if s.wire.IsBatchFull() {
		s.flushSoon()
	}
	output, written := s.wire.TakeOutput()
	// A failed write needs no report: the socket's own error or close follows.
	finishLater := func(error) {
		s.writes--
		s.sent = append(s.sent, written...)
		s.flushSoon()
		s.finishWrites()
	}
	switch {
	case len(output) > 0 && s.conn != nil:
		if queued, _ := s.conn.Write(finishLater, output); queued {
			s.writes++
			return
		}
	case len(output) > 0 && s.write != nil:
		s.writes++
		s.rt.Callback(s.cause, s.write, nil, s.rt.Buffer(output), s.rt.Func("", 0, func(goja.FunctionCall) goja.Value {
			finishLater(nil)
			return nil
		}))
		return
	}
	s.wire.Recycle(output)
	s.sent = append(s.sent, written...)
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
	if output := s.wire.Terminate(code); s.conn != nil {
		_, _ = s.conn.Write(nil, output)
		s.conn.Divert(nil, nil)
	} else if s.write != nil && len(output) > 0 {
		s.rt.Call(s.write, nil, s.rt.Buffer(output))
	}
	if s.untrack != nil {
		s.untrack()
	}
	s.rt.Retire(s.cause)
	s.destroyed, s.conn, s.write = true, nil, nil
}
