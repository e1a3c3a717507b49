package tls

// The net.Conn that crypto/tls is given.

import (
	"net"
	"time"
)

// A wire is the in-memory connection beneath crypto/tls.
type wire struct {
	inbound, outbound []byte
	// ended is what reads return once inbound is used up, if no more will come.
	ended error
	// await suspends the handshake until there is input, or reports that the
	// session has closed. It is nil afterwards.
	await func() (resumed bool)
	// beforeWrite, when set, runs once.
	beforeWrite func()
}

// noInputYet is a temporary error. crypto/tls keeps a partial record across
// one, so only the handshake, which does not, needs a coroutine.
type noInputYet struct{}

func (noInputYet) Error() string   { return "no input yet" }
func (noInputYet) Timeout() bool   { return true }
func (noInputYet) Temporary() bool { return true }

func (w *wire) Read(into []byte) (int, error) {
	for len(w.inbound) == 0 {
		switch {
		case w.ended != nil:
			return 0, w.ended
		case w.await == nil:
			return 0, noInputYet{}
		case !w.await():
			return 0, net.ErrClosed
		}
	}
	n := copy(into, w.inbound)
	w.inbound = w.inbound[n:]
	return n, nil
}

func (w *wire) Write(data []byte) (int, error) {
	if w.beforeWrite != nil {
		w.beforeWrite()
		w.beforeWrite = nil
	}
	w.outbound = append(w.outbound, data...)
	return len(data), nil
}

// The rest of net.Conn has no meaning in memory.

func (*wire) Close() error                     { return nil }
func (*wire) LocalAddr() net.Addr              { return nil }
func (*wire) RemoteAddr() net.Addr             { return &net.TCPAddr{} } // printed as the session cache's key
func (*wire) SetDeadline(time.Time) error      { return nil }
func (*wire) SetReadDeadline(time.Time) error  { return nil }
func (*wire) SetWriteDeadline(time.Time) error { return nil }
