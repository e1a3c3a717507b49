package protocol

// Takes input apart into frames, and acts on each.

import (
	"bytes"
	"encoding/binary"
	"errors"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

type receiver struct {
	// input is what has not been processed. It lies in the memory given to Feed, until Step keeps its rest.
	input    []byte
	borrowed bool
	// preface is the part of the client's that has yet to come.
	preface       []byte
	frame         bytes.Reader
	decoder       *hpack.Decoder
	heardSettings bool
	block         incomingBlock
}

// Feed adds input, which the session borrows until Step returns false.
func (s *Session) Feed(data []byte) {
	switch {
	case s.ended:
	case len(s.input) == 0:
		s.input, s.borrowed = data[:len(data):len(data)], true
	default:
		s.input, s.borrowed = append(s.input, data...), false
	}
}

// Step processes one frame, and reports whether there was a whole one.
func (s *Session) Step() bool {
	if size := s.nextFrameSize(); size > 0 && size <= len(s.input) {
		s.frame.Reset(s.input[:size])
		s.input = s.input[size:]
		s.readFrame()
		return true
	}
	if len(s.input) == 0 {
		s.input = nil
	} else if s.borrowed {
		s.input, s.borrowed = bytes.Clone(s.input), false
	}
	return false
}

// nextFrameSize returns zero if that is not known yet, or the frame is refused.
func (s *Session) nextFrameSize() int {
	if n := min(len(s.preface), len(s.input)); n > 0 {
		if !bytes.Equal(s.input[:n], s.preface[:n]) {
			s.fail(http2.ErrCodeProtocol, BadPreface)
			return 0
		}
		s.input, s.preface = s.input[n:], s.preface[n:]
	}
	if len(s.input) < frameHeaderSize {
		return 0
	}
	length, kind := binary.BigEndian.Uint32(s.input)>>8, http2.FrameType(s.input[3])
	switch {
	case !s.heardSettings && (kind != http2.FrameSettings || http2.Flags(s.input[4]).Has(http2.FlagSettingsAck)):
		s.violation(http2.ErrCodeProtocol)
	case length > s.Local[http2.SettingMaxFrameSize]:
		s.violation(http2.ErrCodeFrameSize)
	default:
		return frameHeaderSize + int(length)
	}
	return 0
}

func (s *Session) readFrame() {
	header, _ := s.framer.ReadFrameHeader() // it is there, and its size has been checked
	if isContinuation := header.Type == http2.FrameContinuation; isContinuation != s.block.isOpen ||
		isContinuation && header.StreamID != s.block.header.StreamID {
		s.violation(http2.ErrCodeProtocol)
		return
	}
	frame, err := s.framer.ReadFrameForHeader(header)
	if err == nil {
		s.onFrame(frame)
	} else if fault, ok := errors.AsType[http2.StreamError](err); !ok || header.Type == http2.FrameHeaders {
		s.violation(codeOf(err)) // after a block that was not decoded, no later one can be
	} else if s.streamOf(fault.StreamID) != nil {
		s.resetInvalid(fault.StreamID, fault.Code)
	}
}

func codeOf(err error) http2.ErrCode {
	if code, ok := errors.AsType[http2.ConnectionError](err); ok {
		return http2.ErrCode(code)
	}
	return http2.ErrCodeProtocol
}

func (s *Session) onFrame(frame http2.Frame) {
	switch frame := frame.(type) {
	case *http2.DataFrame:
		s.onData(frame)
	case *http2.HeadersFrame:
		s.beginBlock(frame.FrameHeader, 0)
		s.addFragment(frame.HeaderBlockFragment(), frame.HeadersEnded())
	case *http2.PushPromiseFrame:
		s.beginBlock(frame.FrameHeader, frame.PromiseID)
		s.addFragment(frame.HeaderBlockFragment(), frame.HeadersEnded())
	case *http2.ContinuationFrame:
		s.addFragment(frame.HeaderBlockFragment(), frame.HeadersEnded())
	case *http2.RSTStreamFrame:
		s.onReset(frame)
	case *http2.SettingsFrame:
		s.onSettings(frame)
	case *http2.PingFrame:
		s.onPing(frame)
	case *http2.GoAwayFrame:
		if s.goAwayHeard {
			s.countInvalidFrame() // a few are usual, but each visits every stream
		}
		s.goAwayHeard = true
		s.events.push(Event{Kind: GoneAway, Code: frame.ErrCode, ID: frame.LastStreamID, Data: bytes.Clone(frame.DebugData())})
		s.refuseAfter(frame.LastStreamID, true)
	case *http2.WindowUpdateFrame:
		s.onWindowUpdate(frame)
	case *http2.UnknownFrame:
		s.onExtension(frame.FrameHeader, bytes.Clone(frame.Payload()))
	}
}

// streamOf returns the stream that a frame is for, or nil if that has closed.
// A frame for one that the peer cannot know of ends the session.
func (s *Session) streamOf(id uint32) *Stream {
	stream := s.streams[id]
	if s.isIdle(id) || stream != nil && stream.role == unstarted && !stream.promised {
		s.violation(http2.ErrCodeProtocol)
		return nil
	}
	return stream
}

// refuse resets a stream, which need not have been let in.
func (s *Session) refuse(id uint32, code http2.ErrCode) {
	s.answer(func() { _ = s.framer.WriteRSTStream(id, code) })
	if stream := s.streams[id]; stream != nil {
		stream.close(code)
	}
}

// resetInvalid answers a frame that breaks the rules of its stream alone.
func (s *Session) resetInvalid(id uint32, code http2.ErrCode) {
	s.countInvalidFrame()
	s.refuse(id, code)
}

func (s *Session) onData(frame *http2.DataFrame) {
	size, data := int64(frame.Length), frame.Data()
	if s.inflow.left -= size; s.inflow.left < 0 {
		s.violation(http2.ErrCodeFlowControl)
		return
	}
	// Only streams hold data back, so that a slow one does not stop the others.
	if increment := s.inflow.refill(); increment > 0 {
		s.answer(func() { _ = s.framer.WriteWindowUpdate(0, increment) })
	}
	stream := s.streamOf(frame.StreamID)
	switch {
	case stream == nil:
	case stream.RemoteEnded:
		s.resetInvalid(stream.ID, http2.ErrCodeStreamClosed)
	case size > 0 && size > stream.inflow.left:
		s.resetInvalid(stream.ID, http2.ErrCodeFlowControl)
	case !stream.expect.takeBody(len(data), frame.StreamEnded()):
		s.resetInvalid(stream.ID, http2.ErrCodeProtocol)
	default:
		stream.inflow.left -= size
		if len(data) > 0 {
			s.events.push(Event{Kind: Received, Stream: stream, Data: bytes.Clone(data)})
		} else if !frame.StreamEnded() {
			s.countInvalidFrame()
		}
		if frame.StreamEnded() {
			stream.RemoteEnded = true
			s.events.push(Event{Kind: Ended, Stream: stream})
			stream.closeIfDone()
		}
		stream.reopenWindow()
	}
}

func (s *Session) onReset(frame *http2.RSTStreamFrame) {
	if stream := s.streamOf(frame.StreamID); stream != nil {
		stream.close(frame.ErrCode)
	}
	if s.config.IsServer {
		s.countReset()
	}
}

func (s *Session) onPing(frame *http2.PingFrame) {
	payload, kind := frame.Data, PingAnswered
	if !frame.IsAck() {
		kind = Pinged
		s.answer(func() { _ = s.framer.WritePing(true, payload) })
	}
	s.events.push(Event{Kind: kind, Data: payload[:]})
}

// onExtension ignores a frame that is unknown, misplaced or malformed, as the RFCs ask.
func (s *Session) onExtension(header http2.FrameHeader, payload []byte) {
	switch {
	case s.config.IsServer:
	case header.Type == FrameAltSvc:
		if origin, value, ok := cutCounted(payload); ok && (header.StreamID == 0) == (len(origin) > 0) {
			s.events.push(Event{Kind: AltSvc, ID: header.StreamID, Origins: [][]byte{origin}, Data: value})
		}
	case header.Type == FrameOrigin && header.StreamID == 0:
		var origins [][]byte
		for len(payload) > 0 {
			origin, rest, ok := cutCounted(payload)
			if !ok {
				return
			}
			origins, payload = append(origins, origin), rest
		}
		s.events.push(Event{Kind: Origin, Origins: origins})
	}
}

// cutCounted splits off a text that follows its 16-bit length.
func cutCounted(data []byte) (text, rest []byte, ok bool) {
	if len(data) < 2 {
		return nil, nil, false
	}
	end := 2 + int(binary.BigEndian.Uint16(data))
	if end > len(data) {
		return nil, nil, false
	}
	return data[2:end], data[end:], true
}
