package tls

// The handshake, without blocking the loop.

import (
	"bytes"
	"crypto/tls"
	"errors"
	"iter"
	"net"
)

// A handshake runs crypto/tls's blocking Handshake as a coroutine. It yields
// nil when it needs input, and the client's hello when it needs the script's
// choices. JavaScript only ever runs on the loop's own stack.
type handshake struct {
	resume func() (*tls.ClientHelloInfo, bool)
	stop   func()
	// asking is true while the script has yet to answer the hello.
	asking bool
	err    error
}

// start does nothing the second time.
func (s *session) start() {
	if s.conn != nil || s.closed {
		return
	}
	s.configure()
	s.config.KeyLogWriter = keyLog{s}
	if s.isServer {
		s.conn = tls.Server(&s.wire, s.config)
	} else {
		s.config.ClientSessionCache, s.config.SessionTicketsDisabled = &s.saved, s.tickets.off
		s.saved.onNew = func() { s.announce("session", s.saved.data) }
		s.conn = tls.Client(&s.wire, s.config)
	}
	h := &handshake{}
	h.resume, h.stop = iter.Pull(func(yield func(*tls.ClientHelloInfo) bool) {
		s.wire.await = func() bool { return yield(nil) }
		s.config.GetConfigForClient = func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
			if s.asksScript && !yield(hello) {
				return nil, net.ErrClosed
			}
			return s.serve(hello)
		}
		h.err = s.shakeHands()
		s.wire.await = nil
	})
	s.handshake, s.binder.handshakes[h] = h, true
	s.later.Start(0) // the script has yet to add its listeners
}

func (s *session) serve(hello *tls.ClientHelloInfo) (*tls.Config, error) {
	if refusal := s.choose(hello); refusal != nil {
		return nil, refusal
	}
	// crypto/tls would let a client of HTTP/1.1 into a server that offers only h2.
	if own := s.config.NextProtos; len(own) > 0 && len(hello.SupportedProtos) > 0 && len(common(own, hello.SupportedProtos)) == 0 {
		return nil, sslFailure("no application protocol", "").withAlert(alertNoApplicationProtocol)
	}
	s.own.OCSPStaple = s.staple
	s.config.Certificates = []tls.Certificate{*s.own}
	s.askForCertificate()
	s.tickets.configure(s.config)
	return s.config, nil
}

func (s *session) shakeHands() error {
	err := s.conn.Handshake()
	if refusal, ok := errors.AsType[*failure](err); ok && refusal.alert != 0 {
		s.wire.outbound = alertRecord(refusal.alert) // crypto/tls has written "internal error"
	}
	if err == nil {
		err = s.checkPeerScheme()
	}
	return err
}

// continueHandshake goes as far as the input allows.
func (s *session) continueHandshake() {
	h := s.handshake
	if h.asking {
		return
	}
	hello, unfinished := h.resume()
	// The last flight waits for the script's verdict, so that a refused peer's handshake fails too.
	if unfinished || h.err != nil {
		_, _ = s.flush(nil) // a broken socket also fails the next read
	}
	s.tellNews()
	switch {
	case s.closed:
	case hello != nil:
		h.asking = true
		s.emit("hello", s.binder.describeHello(hello))
	case !unfinished:
		s.endHandshake()
		s.failHeldWrite(h.err)
		s.emit("handshake", handshakeOutcome(s.binder.rt, h.err))
	}
}

// failHeldWrite reports a failure of TLS itself as Node does, by way of the write that it spoils.
func (s *session) failHeldWrite(err error) {
	if err == nil || len(s.held) == 0 || !s.held[0].hasData || s.held[0].done == nil {
		return
	}
	if fault, ok := errors.AsType[*failure](transportError(err)); ok {
		spoiled := s.held[0]
		s.held = s.held[1:]
		spoiled.done(writeFailure{fault})
	}
}

func (s *session) endHandshake() {
	if s.handshake != nil {
		s.handshake.stop()
		delete(s.binder.handshakes, s.handshake)
		s.handshake = nil
	}
}

func (s *session) answerHello() {
	if s.handshake != nil {
		s.handshake.asking = false
		s.later.Start(0)
	}
}

// keyLog hands the script a connection's secrets, a line at a time.
type keyLog struct{ *session }

func (k keyLog) Write(line []byte) (int, error) {
	k.announce("keylog", line)
	return len(line), nil
}

// news is an event that came up inside crypto/tls, where no script may run.
type news struct {
	event string
	data  []byte
}

func (s *session) announce(event string, data []byte) {
	s.news = append(s.news, news{event, bytes.Clone(data)})
}

func (s *session) tellNews() {
	for len(s.news) > 0 && !s.closed {
		next := s.news[0]
		s.news = s.news[1:]
		s.emit(next.event, s.binder.rt.Buffer(next.data))
	}
}
