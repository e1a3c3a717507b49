package protocol

// What keeps one peer from using up the process.

import (
	"time"

	"golang.org/x/net/http2"
)

const (
	// maxContinuations bounds the frames of one header block.
	maxContinuations = 8
	// maxUnsentAnswers bounds the frames that the peer has caused, but does not read.
	maxUnsentAnswers = 1000
	// streamCost is what an open stream counts for in MaxMemory.
	streamCost = 1 << 10
	// maxHeaderListSize applies when the settings allow more.
	maxHeaderListSize = 1<<24 - 1
)

// Limits bound a session.
type Limits struct {
	// MaxMemory is the bytes held for streams and unsent output, past which new streams are refused.
	MaxMemory int64
	// MaxFields bounds a header block that arrives, and MaxSentBlock the bytes of one that is sent.
	MaxFields, MaxSentBlock uint32
	// MaxSettings bounds the entries in one SETTINGS frame.
	MaxSettings uint32
	// MaxReserved bounds the pushes that are promised but not begun.
	MaxReserved uint32
	// MaxInvalidFrames and MaxRejectedStreams are how many the session puts up with; the latter in a row.
	MaxInvalidFrames, MaxRejectedStreams uint32
	// A client may reset ResetBurst streams at once, and ResetRate more each second.
	ResetBurst, ResetRate uint32
	MaxEncoderTable       uint32
	// AssumedPeerStreams stands for the peer's limit on concurrent streams until its settings arrive.
	AssumedPeerStreams uint32
}

type guards struct {
	// held is the bytes of headers and bodies that wait to be serialized.
	held                           int64
	unsentAnswers                  int
	invalidFrames, rejectedStreams uint32
	resetTokens                    float64
	resetsCountedAt                time.Duration
}

func (s *Session) hasMemoryFor(bytes int64) bool {
	return s.held+int64(s.output.Len())+int64(len(s.streams))*streamCost+bytes <= s.config.MaxMemory
}

func (s *Session) maxBlockSize() int64 {
	return int64(min(s.Local[http2.SettingMaxHeaderListSize], maxHeaderListSize))
}

// answer is later for a frame that the peer can cause at will.
func (s *Session) answer(write func()) {
	if s.unsentAnswers++; s.unsentAnswers > maxUnsentAnswers {
		s.fail(http2.ErrCodeEnhanceYourCalm, Flood)
	}
	s.later(write)
}

func (s *Session) countInvalidFrame() {
	if s.invalidFrames > s.config.MaxInvalidFrames {
		s.fail(http2.ErrCodeEnhanceYourCalm, TooManyInvalidFrames)
	}
	s.invalidFrames++
}

func (s *Session) countRejectedStream() {
	if s.config.MaxRejectedStreams > 0 && s.rejectedStreams > s.config.MaxRejectedStreams {
		s.fail(http2.ErrCodeEnhanceYourCalm, Flood)
	}
	s.rejectedStreams++
}

// countReset stops a client that starts work and cancels it without end.
func (s *Session) countReset() {
	now := s.config.Now()
	earned := (now - s.resetsCountedAt).Seconds() * float64(s.config.ResetRate)
	s.resetTokens, s.resetsCountedAt = min(s.resetTokens+earned, float64(s.config.ResetBurst))-1, now
	if s.resetTokens < 0 {
		s.fail(http2.ErrCodeInternal, Flood)
	}
}
