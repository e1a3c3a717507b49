package tls

// The handshake, without blocking the loop.

import (
	"crypto/tls"
	"iter"
	"net"
	"slices"
)

// A handshake runs crypto/tls's blocking Handshake as a coroutine. It yields
// nil when it needs input, and the client's hello when it needs the script's
// choice of context. JavaScript only ever runs on the loop's own stack.
type handshake struct {
	resume func() (*tls.ClientHelloInfo, bool)
	stop   func()
	// asking is true while the script has yet to answer the hello.
	asking bool
	err    error
}

func (s *session) start(input []byte) {
	s.wire.inbound = slices.Clone(input)
	h := &handshake{}
	h.resume, h.stop = iter.Pull(func(yield func(*tls.ClientHelloInfo) bool) {
		s.wire.await = func() bool { return yield(nil) }
		if s.onHello != nil {
			s.config.GetConfigForClient = func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
				if !yield(hello) {
					return nil, net.ErrClosed
				}
				s.context.configure(s.config)
				return s.config, nil
			}
		}
		h.err = s.conn.Handshake()
		s.wire.await = nil
	})
	s.handshake = h
	if err := s.lower.StartReading(); err != nil {
		s.wire.ended = err
	}
	s.later.Start(0) // the script has yet to add its listeners
}

// continueHandshake goes as far as the input allows.
func (s *session) continueHandshake() {
	h := s.handshake
	if h.asking {
		return
	}
	hello, unfinished := h.resume()
	_, _ = s.flush(nil) // a broken socket also fails the next read
	switch {
	case s.closed:
	case hello != nil:
		h.asking = true
		s.onHello(hello)
	case !unfinished:
		s.handshake = nil
		s.onHandshake(h.err)
	}
}

func (s *session) answerHello() {
	if s.handshake != nil {
		s.handshake.asking = false
		s.later.Start(0)
	}
}
