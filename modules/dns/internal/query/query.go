// Package query asks DNS servers for records, which the system's resolver cannot do.
package query

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/dns/dnsmessage"
)

// An Error is one of the codes that Node's dns module documents.
type Error string

func (e Error) Error() string { return string(e) }

const (
	errBadName     Error = "EBADNAME"
	errBadResponse Error = "EBADRESP"
	errCancelled   Error = "ECANCELLED"
	errNoData      Error = "ENODATA"
	errNotFound    Error = "ENOTFOUND"
	errTimeout     Error = "ETIMEOUT"
	errUnreachable Error = "ECONNREFUSED"

	maxMessageSize = 1<<16 - 1
)

// A Client says whom to ask, and how patiently.
type Client struct {
	// Servers are asked in turn, Tries times over. Each is "ip:port".
	Servers []string
	Tries   int
	// Timeout is for one server's answer. It doubles each round, up to MaxTimeout if that is set.
	Timeout, MaxTimeout time.Duration
}

// Ask returns the records of one kind, such as "MX", that name has. It fails with an [Error].
func (c Client) Ask(ctx context.Context, name, kind string) ([]Record, error) {
	request, err := newRequest(name, kind)
	if err != nil {
		return nil, errBadName
	}
	err = Error("ENOSERVER")
	for range c.Tries {
		for _, server := range c.Servers {
			var records []Record
			records, err = request.askServer(ctx, server, c.Timeout)
			if ctx.Err() != nil {
				return nil, errCancelled
			}
			if err == nil || errors.Is(err, errNotFound) || errors.Is(err, errNoData) {
				return records, err
			}
		}
		if c.Timeout *= 2; c.MaxTimeout > 0 {
			c.Timeout = min(c.Timeout, c.MaxTimeout)
		}
	}
	return nil, err
}

// ReverseName returns the name under which an address has its PTR records, or "" for text that is no address.
func ReverseName(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil {
		return ""
	}
	labels, zone := strings.Split(ip.String(), "."), ".in-addr.arpa"
	if ip.Is6() {
		labels, zone = strings.Split(hex.EncodeToString(ip.AsSlice()), ""), ".ip6.arpa"
	}
	slices.Reverse(labels)
	return strings.Join(labels, ".") + zone
}

type request struct {
	id       uint16
	question dnsmessage.Question
	packed   []byte
}

func newRequest(name, kind string) (r request, err error) {
	var id [2]byte
	_, _ = rand.Read(id[:]) // never fails
	r.id, r.question = binary.BigEndian.Uint16(id[:]), dnsmessage.Question{Type: typeOf(kind), Class: dnsmessage.ClassINET}
	if r.question.Name, err = dnsmessage.NewName(strings.TrimSuffix(name, ".") + "."); err != nil {
		return r, err
	}
	message := dnsmessage.Message{Header: dnsmessage.Header{ID: r.id, RecursionDesired: true}, Questions: []dnsmessage.Question{r.question}}
	r.packed, err = message.Pack()
	return r, err
}

func (r request) askServer(ctx context.Context, server string, timeout time.Duration) ([]Record, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	reply, header, err := r.exchange(ctx, "udp", server)
	if err == nil && header.Truncated {
		reply, header, err = r.exchange(ctx, "tcp", server)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, errTimeout
	case err != nil:
		return nil, errUnreachable
	case header.RCode != dnsmessage.RCodeSuccess:
		return nil, errorFor(header.RCode)
	}
	return recordsIn(reply, r.question.Type)
}

// exchange returns a parser that stands after the question of the server's reply.
func (r request) exchange(ctx context.Context, network, server string) (reply dnsmessage.Parser, header dnsmessage.Header, err error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, server)
	if err != nil {
		return reply, header, err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	packed, receive := r.packed, receiveDatagram
	if network == "tcp" {
		packed, receive = append(binary.BigEndian.AppendUint16(nil, uint16(len(packed))), packed...), receiveSized
	}
	for _, err = conn.Write(packed); err == nil; {
		var message []byte
		if message, err = receive(conn); err != nil {
			break
		}
		// Anything else is stray or forged, and the reply may still come.
		if header, fault := reply.Start(message); fault == nil && header.Response && header.ID == r.id && r.isRepeatedIn(&reply) {
			return reply, header, nil
		}
	}
	return reply, header, err
}

func (r request) isRepeatedIn(reply *dnsmessage.Parser) bool {
	questions, err := reply.AllQuestions()
	return err == nil && len(questions) == 1 && questions[0].Type == r.question.Type &&
		strings.EqualFold(questions[0].Name.String(), r.question.Name.String())
}

func receiveDatagram(conn net.Conn) ([]byte, error) {
	message := make([]byte, maxMessageSize)
	n, err := conn.Read(message)
	return message[:n], err
}

func receiveSized(conn net.Conn) ([]byte, error) {
	var size uint16
	if err := binary.Read(conn, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	message := make([]byte, size)
	_, err := io.ReadFull(conn, message)
	return message, err
}

func errorFor(code dnsmessage.RCode) Error {
	switch code {
	case dnsmessage.RCodeFormatError:
		return "EFORMERR"
	case dnsmessage.RCodeNameError:
		return errNotFound
	case dnsmessage.RCodeNotImplemented:
		return "ENOTIMP"
	case dnsmessage.RCodeRefused:
		return "EREFUSED"
	}
	return "ESERVFAIL"
}
