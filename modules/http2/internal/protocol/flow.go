package protocol

// Flow control: what the peer may send, and what it lets this end send.

import (
	"golang.org/x/net/http2"
)

// An inflow is a window that this end grants.
type inflow struct {
	// size is what the window is when nothing is outstanding, and left what it is now.
	size, left int64
}

func newInflow(size int64) inflow { return inflow{size: size, left: size} }

// refill returns the increment to send, which is zero until half the window is used.
func (w *inflow) refill() uint32 {
	used := w.size - w.left
	if used <= 0 || used < w.size/2 {
		return 0
	}
	w.left = w.size
	return uint32(min(used, maxWindow))
}

func (s *Session) grant(streamID, increment uint32) {
	if increment > 0 {
		s.later(func() { _ = s.framer.WriteWindowUpdate(streamID, increment) })
	}
}

// SetWindow sets the size of the connection's receive window. A smaller one
// takes effect as the peer uses up what it was granted.
func (s *Session) SetWindow(size int64) {
	s.inflow.size = size
	if increment := size - s.inflow.left; increment > 0 {
		s.inflow.left = size
		s.grant(0, uint32(increment))
	}
}

// SetReading says whether the stream's data is being consumed. While it is not,
// the peer can send one window more and then has to wait.
func (st *Stream) SetReading(reading bool) {
	st.reading = reading
	st.reopenWindow()
}

func (st *Stream) reopenWindow() {
	if st.reading && !st.RemoteEnded && !st.closed {
		st.session.grant(st.ID, st.inflow.refill())
	}
}

// widen changes the send window, and reports whether that stayed in range.
func (st *Stream) widen(change int64) bool {
	st.sendWindow += change
	st.schedule()
	return st.sendWindow <= maxWindow
}

func (s *Session) onWindowUpdate(frame *http2.WindowUpdateFrame) {
	if frame.StreamID == 0 {
		if s.sendWindow += int64(frame.Increment); s.sendWindow > maxWindow {
			s.violation(http2.ErrCodeFlowControl)
		}
	} else if stream := s.streamOf(frame.StreamID); stream != nil && !stream.widen(int64(frame.Increment)) {
		s.resetInvalid(stream.ID, http2.ErrCodeFlowControl)
	}
}
