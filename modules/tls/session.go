package tls

// Encrypts and decrypts a connection's bytes.

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"slices"
	"sync"

	"golang.org/x/sys/unix"

	"minijs/libuv"
	"minijs/modules/internal/socket"
)

const (
	// recordSize is the most plain text that one TLS record holds.
	recordSize = 16 << 10
	// recordOverhead is room for a record's header, nonce, padding and tag.
	recordOverhead = 64
)

// Sessions share their buffers, so that an idle one holds none.
var (
	plainBuffers  = sync.Pool{New: func() any { return new([recordSize]byte) }}
	cipherBuffers = sync.Pool{New: func() any { return new([]byte) }}
)

// A session is a [socket.Transport] that encrypts over another socket.
type session struct {
	context     *secureContext
	isServer    bool
	onHandshake func(error)
	onHello     func(*tls.ClientHelloInfo)

	lower     *socket.Conn
	wire      wire
	config    *tls.Config
	conn      *tls.Conn
	handshake *handshake
	// later runs pump from the loop, for input that is already in memory.
	later  *libuv.Timer
	onRead func([]byte, error)
	// held are the writes and the shutdown that wait until the peer is accepted.
	held          []heldCall
	verifiedChain []*x509.Certificate

	accepted, pumping, closed bool
}

type heldCall struct {
	run  func() (queued bool, err error)
	done func(error)
}

func (s *session) open(loop *libuv.Loop, lower *socket.Conn, config *tls.Config) {
	s.lower, s.config = lower, config
	s.context.configure(config)
	if s.isServer {
		s.conn = tls.Server(&s.wire, config)
	} else {
		s.conn = tls.Client(&s.wire, config)
	}
	s.later = libuv.NewTimer(loop, s.pump)
	lower.Divert(s.receive, func(err error) {
		if s.wire.ended = err; errors.Is(err, libuv.EOF) {
			s.wire.ended = io.EOF
		}
		s.pump()
	})
}

// receive borrows data, and copies only what is left unread.
func (s *session) receive(data []byte) {
	if len(s.wire.inbound) > 0 {
		s.wire.inbound = append(s.wire.inbound, data...)
		s.pump()
		return
	}
	s.wire.inbound = slices.Clip(data)
	s.pump()
	s.wire.inbound = append([]byte(nil), s.wire.inbound...)
}

// accept lets data flow, once the script is content with the peer.
func (s *session) accept() {
	s.accepted = true
	for len(s.held) > 0 && !s.closed {
		call := s.held[0]
		s.held = s.held[1:]
		if queued, err := call.run(); !queued && call.done != nil {
			call.done(err)
		}
	}
}

// pump hands on what has arrived. Its callbacks may add more meanwhile.
func (s *session) pump() {
	if s.pumping || s.closed {
		s.later.Start(0) // does nothing once closed
		return
	}
	s.pumping = true
	defer func() { s.pumping = false }()
	for s.handshake != nil && !s.closed {
		s.continueHandshake()
		if s.handshake != nil && (s.handshake.asking || len(s.wire.inbound) == 0 && s.wire.ended == nil) {
			break
		}
	}
	if s.accepted {
		s.decrypt()
	}
	// Only the handshake and a reader may draw input, or it would pile up here.
	if s.onRead != nil && s.accepted || s.handshake != nil && !s.handshake.asking {
		_ = s.lower.StartReading() // it was read from before
	} else {
		s.lower.StopReading()
	}
}

func (s *session) decrypt() {
	buffer := plainBuffers.Get().(*[recordSize]byte)
	defer plainBuffers.Put(buffer)
	for s.onRead != nil {
		n, err := s.conn.Read(buffer[:])
		_, _ = s.flush(nil) // an alert, or the reply to a key update
		if onRead := s.onRead; onRead == nil {
			return
		} else if n > 0 {
			onRead(buffer[:n], nil) // an error that came along is returned again
		} else if errors.Is(err, noInputYet{}) {
			if len(s.wire.inbound) == 0 {
				return
			}
		} else if err != nil {
			s.onRead = nil
			onRead(nil, transportError(err))
		}
	}
}

// flush sends what crypto/tls has written.
func (s *session) flush(done func(error)) (queued bool, err error) {
	records := s.wire.outbound
	s.wire.outbound = nil
	if len(records) == 0 {
		return false, nil
	}
	return s.lower.Write(done, records)
}

func (s *session) StartReading(onRead func([]byte, error)) error {
	s.onRead = onRead
	if s.accepted {
		s.later.Start(0)
	}
	return nil
}

func (s *session) StopReading() {
	s.onRead = nil
	if s.accepted {
		s.lower.StopReading()
	}
}

func (s *session) Write(done func(error), chunks ...[]byte) (queued bool, err error) {
	if s.closed {
		return false, unix.EBADF
	}
	if !s.accepted {
		kept := slices.Clone(chunks)
		s.held = append(s.held, heldCall{func() (bool, error) { return s.Write(done, kept...) }, done})
		return true, nil
	}
	var plain []byte
	if len(chunks) == 1 {
		plain = chunks[0]
	} else {
		plain = slices.Concat(chunks...) // so that small chunks share a record
	}
	buffer := cipherBuffers.Get().(*[]byte)
	*buffer = slices.Grow(*buffer, (len(plain)/recordSize+1)*recordOverhead+len(plain))
	s.wire.outbound = *buffer // empty, since every use of the wire ends with a flush
	if _, err := s.conn.Write(plain); err != nil {
		s.wire.outbound = nil
		return false, unix.EPIPE
	}
	if queued, err = s.flush(done); !queued {
		cipherBuffers.Put(buffer)
	}
	return queued, err
}

func (s *session) Shutdown(done func(error)) error {
	if !s.accepted {
		s.held = append(s.held, heldCall{func() (bool, error) {
			err := s.Shutdown(done)
			return err == nil, err
		}, done})
		return nil
	}
	_ = s.conn.CloseWrite() // fails only after an error that was already reported
	_, _ = s.flush(nil)
	return s.lower.Transport().Shutdown(done)
}

func (s *session) Close(onClose func()) {
	s.closed, s.onRead = true, nil
	if s.handshake != nil {
		s.handshake.stop()
	}
	s.later.Close(func() {
		for _, call := range s.held {
			if call.done != nil {
				call.done(unix.ECANCELED)
			}
		}
		onClose()
	})
	s.lower.Close(nil)
}

func (s *session) QueuedBytes() int { return s.lower.Transport().QueuedBytes() }
func (s *session) Active() bool     { return s.lower.Transport().Active() }
func (s *session) HasRef() bool     { return s.lower.Transport().HasRef() }
func (s *session) Ref()             { s.lower.Transport().Ref() }
func (s *session) Unref()           { s.lower.Transport().Unref() }
