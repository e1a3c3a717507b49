package tls

// Session tickets: a server's keys, and the session as a client's script keeps it.

import (
	"crypto/sha256"
	"crypto/tls"
	"encoding/binary"
	"slices"
	"time"
)

const ticketKeysSize = 48

type ticketSettings struct {
	off  bool
	keys [ticketKeysSize]byte
	// audience is sessionIdContext. A ticket opens only under the one that sealed it.
	audience string
	lifetime time.Duration
}

func (t ticketSettings) configure(config *tls.Config) {
	config.SessionTicketsDisabled = t.off
	config.SetSessionTicketKeys([][32]byte{sha256.Sum256(append(t.keys[:], t.audience...))})
	// As in Node, using a session does not make it last longer.
	var born time.Time
	config.WrapSession = func(connection tls.ConnectionState, state *tls.SessionState) ([]byte, error) {
		if !connection.DidResume {
			born = time.Now()
		}
		state.Extra = [][]byte{binary.BigEndian.AppendUint64(nil, uint64(born.UnixMilli()))}
		return config.EncryptTicket(connection, state)
	}
	config.UnwrapSession = func(ticket []byte, connection tls.ConnectionState) (*tls.SessionState, error) {
		state, err := config.DecryptTicket(ticket, connection)
		if state == nil || len(state.Extra) != 1 || len(state.Extra[0]) != 8 {
			return nil, err
		}
		if born = time.UnixMilli(int64(binary.BigEndian.Uint64(state.Extra[0]))); time.Since(born) > t.lifetime {
			return nil, nil
		}
		config.SessionTicketsDisabled = connection.Version == tls.VersionTLS13 // the client has one
		return state, nil
	}
}

// A savedSession is a [tls.ClientSessionCache] for one connection.
type savedSession struct {
	// data is the ticket's length, the ticket, and crypto/tls's state.
	data  []byte
	onNew func()
}

func (s *savedSession) split() (ticket, state []byte) {
	if len(s.data) < 2 {
		return nil, nil
	}
	end := min(2+int(binary.BigEndian.Uint16(s.data)), len(s.data))
	return s.data[2:end], s.data[end:]
}

// Get passes over a session that it cannot read, such as one from node, which costs a full handshake.
func (s *savedSession) Get(string) (*tls.ClientSessionState, bool) {
	ticket, encoded := s.split()
	state, err := tls.ParseSessionState(encoded)
	if err != nil {
		return nil, false
	}
	resumable, err := tls.NewResumptionState(ticket, state)
	return resumable, err == nil
}

func (s *savedSession) Put(_ string, resumable *tls.ClientSessionState) {
	ticket, state, err := resumable.ResumptionState()
	if state == nil || err != nil {
		return
	}
	if encoded, err := state.Bytes(); err == nil {
		s.data = slices.Concat(binary.BigEndian.AppendUint16(nil, uint16(len(ticket))), ticket, encoded)
		s.onNew()
	}
}
