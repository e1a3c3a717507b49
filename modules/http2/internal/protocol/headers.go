package protocol

// Header blocks that arrive, and the streams that they start.

import "golang.org/x/net/http2"

type incomingBlock struct {
	isOpen        bool
	header        http2.FrameHeader
	promisedID    uint32
	fragments     int
	fields        []Field
	size, maxSize int64
	// A block that is too large is still decoded, as it changes the table, but not kept.
	tooLarge bool
}

func (s *Session) beginBlock(header http2.FrameHeader, promisedID uint32) {
	const usualFields = 8
	s.block = incomingBlock{isOpen: true, header: header, promisedID: promisedID, fields: make([]Field, 0, usualFields)}
	s.block.maxSize = s.maxBlockSize()
	if stream := s.streams[header.StreamID]; stream != nil {
		s.block.maxSize = stream.maxBlockSize
	}
	s.decoder.SetEmitEnabled(true)
}

func (s *Session) takeField(field Field) {
	b := &s.block
	b.size += int64(field.Size())
	if len(b.fields) >= int(s.config.MaxFields) || !s.hasMemoryFor(b.size) || b.size > b.maxSize {
		b.tooLarge, b.fields = true, nil
		s.decoder.SetEmitEnabled(false)
		return
	}
	b.fields = append(b.fields, field)
}

func (s *Session) addFragment(fragment []byte, isLast bool) {
	if s.block.fragments++; s.block.fragments > 1+maxContinuations {
		s.fail(http2.ErrCodeEnhanceYourCalm, Flood)
		return
	}
	_, err := s.decoder.Write(fragment)
	if err == nil && isLast {
		err = s.decoder.Close()
	}
	if err != nil {
		s.violation(http2.ErrCodeCompression)
	}
	if !isLast || s.ended {
		return
	}
	b := s.block
	s.block = incomingBlock{}
	b.header.Flags |= http2.FlagHeadersEndHeaders
	switch id := b.header.StreamID; {
	case b.header.Type == http2.FramePushPromise:
		s.onPromise(&b)
	case s.config.IsServer && !s.isOurs(id) && s.isIdle(id):
		s.onRequest(&b)
	default:
		if stream := s.streamOf(id); stream != nil {
			s.onLaterHeaders(stream, &b)
		}
	}
}

func (s *Session) onRequest(b *incomingBlock) {
	id := b.header.StreamID
	s.lastPeerID = id
	switch {
	case s.goAwaySent: // the GOAWAY tells the peer that it was not served
	case uint32(s.counts[incoming]) >= s.announced[http2.SettingMaxConcurrentStreams]:
		s.resetInvalid(id, http2.ErrCodeRefusedStream)
	default:
		s.accept(id, incoming, b, b.header.Flags.Has(http2.FlagHeadersEndStream))
	}
}

func (s *Session) onPromise(b *incomingBlock) {
	id := b.promisedID
	if s.config.IsServer || s.Local[http2.SettingEnablePush] == 0 || !s.isOurs(b.header.StreamID) || s.isOurs(id) || !s.isIdle(id) {
		s.violation(http2.ErrCodeProtocol)
		return
	}
	s.lastPeerID = id
	if s.streamOf(b.header.StreamID) == nil || s.goAwaySent || s.announced[http2.SettingEnablePush] == 0 ||
		uint32(s.counts[reserved]) >= s.config.MaxReserved {
		s.refuse(id, http2.ErrCodeCancel)
		return
	}
	s.accept(id, reserved, b, true)
}

// accept lets in a stream that the peer starts, if its request is sound.
func (s *Session) accept(id uint32, role role, b *incomingBlock, isWhole bool) {
	if b.tooLarge || !s.hasMemoryFor(streamCost) {
		if !s.hasMemoryFor(streamCost + b.size) {
			s.countRejectedStream()
		}
		s.refuse(id, http2.ErrCodeEnhanceYourCalm)
		return
	}
	message, ok := s.screen(b.fields)
	ok = ok && message.isRequest(s.announced[http2.SettingEnableConnectProtocol] == 1)
	expect := expectation{headed: true, bodyLeft: message.length}
	if !ok || !expect.takeBody(0, isWhole) {
		s.resetInvalid(id, http2.ErrCodeProtocol)
		return
	}
	stream := s.NewStream()
	s.admit(stream, id, role)
	s.lastAccepted, s.rejectedStreams = id, 0
	if role == reserved {
		stream.expect, stream.LocalEnded = expectationOf(message.fields), true
	} else {
		stream.expect, stream.RemoteEnded = expect, isWhole
	}
	s.events.push(Event{Kind: Opened, Stream: stream, Fields: message.fields, Flags: b.header.Flags})
}

// onLaterHeaders takes a response or trailers.
func (s *Session) onLaterHeaders(stream *Stream, b *incomingBlock) {
	isLast := b.header.Flags.Has(http2.FlagHeadersEndStream)
	if stream.RemoteEnded {
		s.resetInvalid(stream.ID, http2.ErrCodeStreamClosed)
		return
	}
	if b.tooLarge {
		s.refuse(stream.ID, http2.ErrCodeEnhanceYourCalm)
		return
	}
	message, isSound := s.screen(b.fields)
	kind, isExpected := stream.expect.takeHeaders(&message, isLast)
	if !isSound || !isExpected {
		s.resetInvalid(stream.ID, http2.ErrCodeProtocol)
		return
	}
	if stream.role == reserved {
		stream.become(incoming)
	}
	stream.RemoteEnded = isLast
	s.events.push(Event{Kind: kind, Stream: stream, Fields: message.fields, Flags: b.header.Flags})
	stream.closeIfDone()
}
