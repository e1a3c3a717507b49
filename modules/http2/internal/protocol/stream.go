package protocol

// A stream's life, and what its owner may do with it.

import "golang.org/x/net/http2"

// A role is what a stream counts as against the limits on concurrency.
type role uint8

const (
	unstarted role = iota // ours, and waiting for its HEADERS to go
	outgoing
	incoming
	reserved // promised by the peer
	numRoles
)

// A Stream is one request and its response.
type Stream struct {
	// Owner is the owner's to use.
	Owner any
	// ID is zero until the stream is started.
	ID uint32
	// LocalEnded and RemoteEnded say that an end has sent END_STREAM.
	LocalEnded, RemoteEnded bool
	// WaitsForTrailers leaves the stream open after its body, for SendTrailers.
	WaitsForTrailers bool
	// Truncated means that the stream closed before the last Write had all gone. TakeOutput never lists that one.
	Truncated bool

	session *Session
	role    role
	closed  bool
	// promised means that this end has sent the stream's PUSH_PROMISE.
	promised bool
	expect   expectation
	// maxBlockSize is the limit on headers as it was when the stream began.
	maxBlockSize int64

	reading bool
	inflow  inflow

	sendWindow int64
	// opening is the block that starts the stream, while it waits for a turn.
	opening *block
	// headed means that the body may follow, and ending that no more of it will be written.
	headed, ending bool
	// body is what is left of the current write, which lasts while writing.
	body    []byte
	writing bool
	// scheduled means that the stream is in the session's ready queue, and bodyDone that it never need be again.
	scheduled, bodyDone bool
}

// NewStream makes a stream for Request or Push.
func (s *Session) NewStream() *Stream { return &Stream{session: s} }

func (s *Session) admit(st *Stream, id uint32, role role) {
	st.ID, st.role, st.maxBlockSize = id, role, s.maxBlockSize()
	st.sendWindow = int64(s.Remote[http2.SettingInitialWindowSize])
	st.inflow = newInflow(int64(s.Local[http2.SettingInitialWindowSize]))
	s.streams[id] = st
	s.counts[role]++
}

func (s *Session) startOurs(st *Stream) {
	s.admit(st, s.NextID, unstarted)
	s.NextID += 2
}

func (st *Stream) become(role role) {
	st.session.counts[st.role]--
	st.session.counts[role]++
	st.role = role
}

// Request starts a client's stream. The session must have ids left.
func (st *Stream) Request(fields []Field, endStream bool) {
	st.session.startOurs(st)
	st.expect = expectationOf(fields)
	st.open(fields, endStream)
}

// Push starts a server's stream, and promises it on parent. The session must have ids left.
func (st *Stream) Push(parent *Stream, fields []Field) {
	s := st.session
	s.startOurs(st)
	st.RemoteEnded = true
	promise := s.newBlock(fields, false)
	s.later(func() {
		s.held -= promise.size
		switch {
		case st.closed:
		case parent.closed || s.goAwayHeard:
			st.close(http2.ErrCodeCancel)
		case st.fits(promise, http2.FramePushPromise):
			st.promised = true
			s.writeBlock(parent.ID, st.ID, promise)
		}
	})
}

// Respond sends the final response's headers.
func (st *Stream) Respond(fields []Field, endStream bool) {
	if st.role == unstarted {
		st.open(fields, endStream)
	} else {
		st.sendBlock(fields, endStream, true)
	}
}

// Inform sends a 1xx response.
func (st *Stream) Inform(fields []Field) { st.sendBlock(fields, false, false) }

// SendTrailers ends a stream after its WantsTrailers event.
func (st *Stream) SendTrailers(fields []Field) {
	if len(fields) > 0 {
		st.sendBlock(fields, true, false)
		return
	}
	st.WaitsForTrailers, st.bodyDone = false, false
	st.schedule()
}

// Write sends data, whose memory the stream keeps until Session.TakeOutput lists
// it, or it closes. Only then may the next Write follow.
func (st *Stream) Write(data []byte) {
	if st.closed {
		st.Truncated = true
		return
	}
	st.body, st.writing = data, true
	st.session.held += int64(len(data))
	st.schedule()
}

// End says that the current write, if any, is the last.
func (st *Stream) End() {
	st.ending = true
	st.schedule()
}

// Reset adds what can be sent now to the output, and then abandons the stream. The peer is told with the next output.
func (st *Stream) Reset(code http2.ErrCode) {
	s := st.session
	s.Serialize()
	if st.closed {
		return
	}
	if isKnownToPeer := st.role != unstarted || st.promised; isKnownToPeer {
		s.later(func() {
			if !s.terminating {
				_ = s.framer.WriteRSTStream(st.ID, code)
			}
		})
	}
	st.close(code)
}

// IsClosed reports whether the stream's Closed event has been made.
func (st *Stream) IsClosed() bool { return st.closed }

// IsReserved reports whether the stream is a push whose response has not begun.
func (st *Stream) IsReserved() bool {
	return st.role == reserved || st.role == unstarted && st.promised
}

// WindowLeft returns how much the peer may still send.
func (st *Stream) WindowLeft() int64 { return st.inflow.left }

func (st *Stream) closeIfDone() {
	if st.LocalEnded && st.RemoteEnded {
		st.close(http2.ErrCodeNo)
	}
}

func (st *Stream) close(code http2.ErrCode) {
	if st.closed {
		return
	}
	s := st.session
	st.closed = true
	if st.ID != 0 {
		delete(s.streams, st.ID)
		s.counts[st.role]--
	}
	if st.opening != nil {
		s.held -= st.opening.size
	}
	s.held -= int64(len(st.body))
	st.Truncated, st.writing, st.body, st.opening = st.writing, false, nil, nil
	s.events.push(Event{Kind: Closed, Stream: st, Code: code})
}

func (st *Stream) finishWrite() {
	if st.writing {
		st.writing = false
		st.session.written = append(st.session.written, st)
	}
}
