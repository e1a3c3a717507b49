package protocol

// Turns what is queued into output: other frames in order, then new streams, then bodies in turn.

import (
	"bytes"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

const (
	frameHeaderSize = 9
	// batchSize is how much output may wait before bodies stop adding to it.
	batchSize = 128 << 10
)

// Padding is a way to hide the size of HEADERS and DATA frames.
type Padding uint8

// The ways, numbered as Node does.
const (
	NoPadding      Padding = iota
	AlignedPadding         // to a multiple of eight bytes
	MaxPadding
)

type sender struct {
	output  bytes.Buffer
	encoder *hpack.Encoder
	encoded bytes.Buffer
	// announced is Local as it will be once the peer has answered. It is nil until the first SendSettings.
	announced Settings

	frames           queue[func()]
	unstarted, ready queue[*Stream]
	// written lists the streams whose Write is in output.
	written []*Stream
}

// A block is a list of fields that waits to be sent. The order of encoding must be that of sending.
type block struct {
	fields    []Field
	endStream bool
	size      int64
}

func (s *Session) newBlock(fields []Field, endStream bool) *block {
	b := &block{fields: fields, endStream: endStream}
	for _, field := range fields {
		b.size += int64(len(field.Name) + len(field.Value))
	}
	s.held += b.size
	return b
}

func (s *Session) later(write func()) { s.frames.push(write) }

// Serialize adds to the output all that flow control allows, up to a batch. It may make events.
func (s *Session) Serialize() {
	for !s.ended && s.announced != nil {
		switch {
		case s.frames.len() > 0:
			s.frames.pop()()
		case s.unstarted.len() > 0 && uint32(s.counts[outgoing]) < s.Remote[http2.SettingMaxConcurrentStreams]:
			s.unstarted.pop().start()
		case s.ready.len() > 0 && s.output.Len() < batchSize && s.sendRound():
		default:
			return
		}
	}
}

// HasFramesToSend reports whether there is output, or a frame other than a body's that waits.
func (s *Session) HasFramesToSend() bool { return s.output.Len() > 0 || s.frames.len() > 0 && !s.ended }

// IsBatchFull reports whether Serialize may have more to add once the output is taken.
func (s *Session) IsBatchFull() bool { return s.output.Len() >= batchSize }

// TakeOutput returns the bytes to send, and the streams whose Write is over once
// they have gone. The bytes are valid until Recycle.
func (s *Session) TakeOutput() (output []byte, written []*Stream) {
	output, written = s.output.Bytes(), s.written
	s.output, s.written, s.unsentAnswers = bytes.Buffer{}, nil, 0
	return output, written
}

// Recycle gives back the memory of output that has gone.
func (s *Session) Recycle(output []byte) {
	if s.output.Cap() == 0 && (s.ready.len() > 0 || cap(output) <= initialFrameSize) {
		s.output = *bytes.NewBuffer(output[:0])
	}
}

func (st *Stream) open(fields []Field, endStream bool) {
	if !st.closed {
		st.opening = st.session.newBlock(fields, endStream)
		st.session.unstarted.push(st)
	}
}

func (st *Stream) start() {
	if st.closed {
		return
	}
	s, opening := st.session, st.opening
	st.opening = nil
	s.held -= opening.size
	if s.goAwayHeard && !st.promised {
		st.close(http2.ErrCodeRefusedStream)
	} else if st.fits(opening, http2.FrameHeaders) {
		st.become(outgoing)
		st.writeHeaders(opening, true)
	}
}

func (st *Stream) sendBlock(fields []Field, endStream, opensBody bool) {
	s := st.session
	b := s.newBlock(fields, endStream)
	s.later(func() {
		if s.held -= b.size; !st.closed && st.fits(b, http2.FrameHeaders) {
			st.writeHeaders(b, opensBody)
		}
	})
}

// fits reports whether a block is small enough to send. If not, it gives the stream up.
func (st *Stream) fits(b *block, kind http2.FrameType) bool {
	const worstOverheadPerField = 12
	s := st.session
	if b.size+int64(len(b.fields))*worstOverheadPerField <= int64(s.config.MaxSentBlock) {
		return true
	}
	s.events.push(Event{Kind: Unsendable, Stream: st, Frame: kind, Code: http2.ErrCodeFrameSize})
	if st.role == unstarted && !st.promised {
		st.close(http2.ErrCodeRefusedStream)
	}
	return false
}

func (st *Stream) writeHeaders(b *block, opensBody bool) {
	st.session.writeBlock(st.ID, 0, b)
	st.headed = st.headed || opensBody
	if b.endStream {
		st.LocalEnded, st.bodyDone = true, true
		st.closeIfDone()
	}
	st.schedule()
}

// writeBlock writes HEADERS, or with a promisedID PUSH_PROMISE, and the CONTINUATION frames that it needs.
func (s *Session) writeBlock(streamID, promisedID uint32, b *block) {
	const promiseSize = 4
	s.encoded.Reset()
	for _, field := range b.fields {
		_ = s.encoder.WriteField(field) // a Buffer takes all
	}
	first := s.encoded.Next(initialFrameSize - promiseSize)
	isWhole := s.encoded.Len() == 0
	if promisedID != 0 {
		_ = s.framer.WritePushPromise(http2.PushPromiseParam{StreamID: streamID, PromiseID: promisedID, BlockFragment: first, EndHeaders: isWhole})
	} else {
		padding := max(s.padding(len(first), initialFrameSize)-1, 0)
		_ = s.framer.WriteHeaders(http2.HeadersFrameParam{
			StreamID: streamID, BlockFragment: first, EndHeaders: isWhole, EndStream: b.endStream, PadLength: uint8(padding),
		})
	}
	for s.encoded.Len() > 0 {
		fragment := s.encoded.Next(initialFrameSize)
		_ = s.framer.WriteContinuation(streamID, s.encoded.Len() == 0, fragment)
	}
}

// padding returns how many bytes to add to a payload, the byte that says so included.
func (s *Session) padding(size, room int) int {
	const alignment, most = 8, 256
	switch s.config.Padding {
	case AlignedPadding:
		return min((alignment-(size+frameHeaderSize)%alignment)%alignment, room-size)
	case MaxPadding:
		return min(most, room-size)
	default:
		return 0
	}
}

func (st *Stream) schedule() {
	if st.headed && !st.scheduled && !st.closed && (st.writing || st.ending && !st.bodyDone) {
		st.scheduled = true
		st.session.ready.push(st)
	}
}

// sendRound gives each ready stream one frame, and reports whether any made progress.
func (s *Session) sendRound() (progressed bool) {
	for turns := s.ready.len(); turns > 0 && s.output.Len() < batchSize; turns-- {
		st := s.ready.pop()
		st.scheduled = false
		switch {
		case st.closed || len(st.body) > 0 && st.sendWindow <= 0: // widen schedules it again
		case len(st.body) > 0 && s.sendWindow <= 0:
			st.schedule()
		default:
			st.sendData()
			progressed = true
		}
	}
	return progressed
}

func (st *Stream) sendData() {
	s := st.session
	room := int(max(min(initialFrameSize, st.sendWindow, s.sendWindow), 0))
	data := st.body[:min(len(st.body), room)]
	st.body = st.body[len(data):]
	s.held -= int64(len(data))
	isLast := len(st.body) == 0 && st.ending
	endStream := isLast && !st.WaitsForTrailers
	if !st.LocalEnded && (len(data) > 0 || endStream) {
		var pad []byte
		padding := s.padding(len(data), room)
		if padding > 0 {
			pad = make([]byte, padding-1)
		}
		_ = s.framer.WriteDataPadded(st.ID, endStream, data, pad)
		st.sendWindow -= int64(len(data) + padding)
		s.sendWindow -= int64(len(data) + padding)
	}
	if len(st.body) == 0 {
		st.body = nil
		st.finishWrite()
	}
	if isLast && !st.bodyDone {
		st.bodyDone, st.LocalEnded = true, endStream
		if st.WaitsForTrailers {
			s.events.push(Event{Kind: WantsTrailers, Stream: st})
		}
		st.closeIfDone()
	}
	st.schedule()
}
