package protocol

// What a session tells its owner.

import "golang.org/x/net/http2"

// An EventKind says what happened, and so which fields of an Event are set.
type EventKind uint8

// The kinds that have a Stream come first.
const (
	Opened        EventKind = iota // the peer made a request or promised a push: Fields, Flags
	Informed                       // a 1xx response: Fields, Flags
	Responded                      // the final response: Fields, Flags
	Trailed                        // trailers: Fields, Flags
	Received                       // Data
	Ended                          // the peer will send no more
	WantsTrailers                  // the body has gone, and SendTrailers is due
	Unsendable                     // a frame of type Frame could not be sent: Code
	Closed                         // Code

	Pinged           // Data
	PingAnswered     // Data
	SettingsReceived // Session.Remote has changed
	SettingsAnswered // Session.Local has changed
	GoneAway         // Code, ID of the last stream served, Data
	AltSvc           // ID, Origins[0], Data
	Origin           // Origins
	Failed           // the session has ended: Fault
)

// An Event is one thing that happened. Its memory is the owner's to keep.
type Event struct {
	Kind    EventKind
	Flags   http2.Flags
	Frame   http2.FrameType
	Fault   Fault
	Code    http2.ErrCode
	ID      uint32
	Stream  *Stream
	Fields  []Field
	Data    []byte
	Origins [][]byte
}

// A Fault is what the peer did that ended a session.
type Fault uint8

// The faults.
const (
	BrokenProtocol Fault = iota
	BadPreface
	Flood
	TooManyInvalidFrames
)

// The frames of RFC 7838 and RFC 8336.
const (
	FrameAltSvc http2.FrameType = 0xa
	FrameOrigin http2.FrameType = 0xc
)

// TakeEvent returns the oldest event that has not been taken.
func (s *Session) TakeEvent() (Event, bool) {
	if s.events.len() == 0 {
		return Event{}, false
	}
	return s.events.pop(), true
}

func (s *Session) fail(code http2.ErrCode, fault Fault) {
	if !s.ended {
		s.end(code)
		s.events.push(Event{Kind: Failed, Fault: fault, Code: code})
	}
}

func (s *Session) violation(code http2.ErrCode) { s.fail(code, BrokenProtocol) }
