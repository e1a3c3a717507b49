package tls

// Encrypts and decrypts a connection's bytes.

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/dop251/goja"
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
	// The context is a copy, so that a server can replace its credentials.
	secureContext
	binder *binder
	emit   func(event string, args ...goja.Value)
	news   []news

	lower  *socket.Conn
	wire   wire
	config *tls.Config
	// conn is nil until the handshake starts, and handshake is nil outside it.
	conn      *tls.Conn
	handshake *handshake
	// later runs pump from the loop, for input that is already in memory.
	later  *libuv.Timer
	onRead func([]byte, error)
	// held are the writes and the shutdown that wait until the peer is accepted.
	held     []heldCall
	fragment int

	own           *tls.Certificate
	staple        []byte
	sharedSchemes []tls.SignatureScheme
	peerChain     []*x509.Certificate
	saved         savedSession

	isServer, asksScript, accepted, pumping, closed bool
}

type heldCall struct {
	run     func() error
	done    func(error)
	hasData bool
}

// open takes over lower. input was read from it before.
func (s *session) open(lower *socket.Conn, input []byte) {
	s.lower, s.wire.inbound, s.fragment = lower, slices.Clone(input), recordSize
	s.later = libuv.NewTimer(s.binder.rt.Loop, s.pump)
	lower.Divert(s.receive, func(err error) {
		if s.wire.ended = err; errors.Is(err, libuv.EOF) {
			s.wire.ended = io.EOF
		}
		s.start()
		s.pump()
	})
	if err := lower.StartReading(); err != nil {
		s.wire.ended = err
	}
}

// receive borrows data, and copies only what is left unread.
func (s *session) receive(data []byte) {
	s.start()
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
	_, _ = s.flush(nil) // a broken socket also fails the next read
	for len(s.held) > 0 && !s.closed {
		call := s.held[0]
		s.held = s.held[1:]
		if err := call.run(); err != nil && call.done != nil {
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
		s.tellNews()
		if onRead := s.onRead; onRead == nil {
			return
		} else if n > 0 {
			onRead(buffer[:n], nil) // an error that came along is returned again
		} else if errors.Is(err, noInputYet{}) {
			if len(s.wire.inbound) == 0 {
				return
			}
		} else if err != nil {
			s.endInput(transportError(err))
		}
	}
}

// endInput reports an alert or a bad record as Node does: an error, and then a plain end.
func (s *session) endInput(err error) {
	onRead := s.onRead
	s.onRead = nil
	if fault, ok := errors.AsType[*failure](err); ok {
		s.emit("failure", fault.Value(s.binder.rt))
		err = libuv.EOF
	}
	if !s.closed {
		onRead(nil, err)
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
	var plain []byte
	if len(chunks) == 1 {
		plain = chunks[0]
	} else {
		plain = slices.Concat(chunks...) // so that small chunks share a record
	}
	if s.accepted {
		err = s.encrypt(plain, done)
		return err == nil, err
	}
	s.start()
	s.held = append(s.held, heldCall{func() error { return s.encrypt(plain, done) }, done, len(plain) > 0})
	return true, nil
}

func (s *session) encrypt(plain []byte, done func(error)) error {
	buffer := cipherBuffers.Get().(*[]byte)
	*buffer = slices.Grow(*buffer, (len(plain)/s.fragment+1)*recordOverhead+len(plain))
	s.wire.outbound = *buffer // empty, since every use of the wire ends with a flush
	for fragment := range slices.Chunk(plain, s.fragment) {
		if _, err := s.conn.Write(fragment); err != nil {
			s.wire.outbound = nil
			return unix.EPIPE
		}
	}
	queued, err := s.flush(done)
	if !queued {
		cipherBuffers.Put(buffer)
		if err == nil && done != nil {
			s.binder.rt.BeforeImmediates(func() { done(nil) }) // as Node does when the kernel takes all at once
		}
	}
	return err
}

func (s *session) Shutdown(done func(error)) error {
	if !s.accepted {
		s.start()
		s.held = append(s.held, heldCall{func() error { return s.Shutdown(done) }, done, false})
		return nil
	}
	_ = s.conn.CloseWrite() // fails only after an error that was already reported
	_, _ = s.flush(nil)
	return s.lower.Transport().Shutdown(done)
}

func (s *session) Close(onClose func()) {
	s.closed, s.onRead = true, nil
	s.endHandshake()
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
