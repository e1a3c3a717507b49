// Package protocol is HTTP/2 (RFC 9113) as a state machine, without I/O or
// JavaScript. Its owner feeds it input, takes its events and writes its output.
// It never calls its owner, so a handler of one event may use any method.
package protocol

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"math"
	"reflect"
	"slices"
	"time"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

// A Field is one header line.
type Field = hpack.HeaderField

// A Session is one end of a connection.
type Session struct {
	config Config
	framer *http2.Framer
	events queue[Event]
	// ended means that a fault or Terminate has stopped all traffic but the output already made.
	ended bool
	// terminating leaves out the resets that wait, since the GOAWAY says more.
	terminating bool

	// Local are the settings that the peer has acknowledged, and Remote the peer's own.
	Local, Remote  Settings
	unacknowledged queue[[]http2.Setting]

	streams map[uint32]*Stream
	// NextID is the id of the next stream that this end starts.
	NextID uint32
	// lastPeerID is the highest id that the peer has used, and lastAccepted the highest that was let in.
	lastPeerID, lastAccepted uint32
	counts                   [numRoles]int
	goAwaySent, goAwayHeard  bool

	sendWindow int64
	inflow     inflow

	receiver
	sender
	guards
}

// Config is what a session's owner chooses.
type Config struct {
	IsServer bool
	Limits
	Padding Padding
	// AllowOuterSpace keeps header values that start or end with a space or tab.
	AllowOuterSpace bool
	// CustomSettings lists the settings outside RFC 9113 to remember from the peer.
	CustomSettings []http2.SettingID
	// Now is a monotonic clock.
	Now func() time.Duration
}

// New makes a session. Its owner must call SendSettings before anything else that sends.
func New(config Config) *Session {
	s := &Session{
		config: config, streams: map[uint32]*Stream{}, NextID: 1,
		Local: initialSettings(), Remote: initialSettings(),
		sendWindow: initialWindow, inflow: newInflow(initialWindow),
	}
	s.Remote[http2.SettingMaxConcurrentStreams] = config.AssumedPeerStreams
	s.resetTokens, s.resetsCountedAt = float64(config.ResetBurst), config.Now()
	s.framer = http2.NewFramer(&s.output, &s.frame)
	s.framer.AllowIllegalReads = true // it does not know that CONTINUATION may follow PUSH_PROMISE
	s.framer.SetReuseFrames()
	s.decoder = hpack.NewDecoder(initialTableSize, s.takeField)
	s.encoder = hpack.NewEncoder(&s.encoded)
	s.encoder.SetMaxDynamicTableSizeLimit(config.MaxEncoderTable)
	if config.IsServer {
		s.NextID, s.preface = 2, []byte(http2.ClientPreface)
	} else {
		s.output.WriteString(http2.ClientPreface)
	}
	return s
}

// Ping sends a PING, which the peer answers with a PingAnswered event.
func (s *Session) Ping(payload [8]byte) { s.later(func() { _ = s.framer.WritePing(false, payload) }) }

// GoAway tells the peer that streams after lastID will not be served. Zero means
// the last that was accepted. An id of this end's own means nothing, so nothing is sent.
func (s *Session) GoAway(code http2.ErrCode, lastID uint32, debug []byte) {
	if lastID == 0 {
		lastID = s.lastAccepted
	} else if s.isOurs(lastID) {
		return
	}
	debug = bytes.Clone(debug)
	s.goAwaySent = true
	s.later(func() {
		_ = s.framer.WriteGoAway(lastID, code, debug)
		s.refuseAfter(lastID, false)
	})
}

// SendExtension sends a frame on the connection or on a stream that RFC 9113 does not define.
func (s *Session) SendExtension(kind http2.FrameType, streamID uint32, payload []byte) {
	s.later(func() { _ = s.framer.WriteRawFrame(kind, 0, streamID, payload) })
}

// Terminate ends the session, and returns its last output: what can be sent, and then a GOAWAY.
func (s *Session) Terminate(code http2.ErrCode) (output []byte) {
	s.terminating = true
	s.Serialize()
	s.end(code)
	output, s.output = s.output.Bytes(), bytes.Buffer{}
	return output
}

func (s *Session) end(code http2.ErrCode) {
	if !s.ended {
		s.ended, s.input = true, nil
		_ = s.framer.WriteGoAway(s.lastAccepted, code, nil)
	}
}

// refuseAfter closes the streams past lastID that one end started.
func (s *Session) refuseAfter(lastID uint32, ours bool) {
	for stream := range s.Streams() {
		if stream.ID > lastID && s.isOurs(stream.ID) == ours {
			stream.close(http2.ErrCodeRefusedStream)
		}
	}
}

func (s *Session) isOurs(id uint32) bool { return (id%2 == 0) == s.config.IsServer }

// isIdle reports whether a stream of that id has yet to start.
func (s *Session) isIdle(id uint32) bool {
	if s.isOurs(id) {
		return id >= s.NextID
	}
	return id > s.lastPeerID
}

// IsSpent reports whether an end has said GOAWAY, and no stream is left.
func (s *Session) IsSpent() bool { return (s.goAwaySent || s.goAwayHeard) && len(s.streams) == 0 }

// HasIDsLeft reports whether this end can start another stream.
func (s *Session) HasIDsLeft() bool { return s.NextID <= math.MaxInt32 }

// Streams yields the open streams, by rising id.
func (s *Session) Streams() iter.Seq[*Stream] {
	return slices.Values(slices.SortedFunc(maps.Values(s.streams), func(a, b *Stream) int { return cmp.Compare(a.ID, b.ID) }))
}

// Status describes a session's windows and queues.
type Status struct {
	// WindowSize is the size that the receive window returns to, and WindowLeft what the peer may still send.
	WindowSize, WindowLeft, Unreported, SendWindow int64
	LastAccepted                                   uint32
	EncoderTable, DecoderTable                     int64
	QueuedFrames                                   int
}

// Status returns the figures as they are now.
func (s *Session) Status() Status {
	return Status{
		WindowSize: s.inflow.size, WindowLeft: s.inflow.left, Unreported: max(s.inflow.size-s.inflow.left, 0),
		SendWindow: s.sendWindow, LastAccepted: s.lastAccepted, QueuedFrames: s.frames.len() + s.unstarted.len(),
		EncoderTable: tableSize(reflect.ValueOf(s.encoder)), DecoderTable: tableSize(reflect.ValueOf(s.decoder)),
	}
}

// tableSize returns the bytes in a coder's dynamic table, for which package hpack has no method.
func tableSize(coder reflect.Value) int64 {
	return int64(coder.Elem().FieldByName("dynTab").FieldByName("size").Uint())
}

// A queue is first in, first out, and reuses its memory.
type queue[T any] struct {
	items []T
	first int
}

func (q *queue[T]) len() int    { return len(q.items) - q.first }
func (q *queue[T]) push(item T) { q.items = append(q.items, item) }

func (q *queue[T]) pop() T {
	item := q.items[q.first]
	q.items[q.first] = *new(T)
	if q.first++; q.first*2 >= len(q.items) {
		q.items, q.first = slices.Delete(q.items, 0, q.first), 0
	}
	return item
}
