package tls

// Gives crypto/tls's errors the codes that scripts expect.

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

// A failure is an error under the code that Node, through OpenSSL, gives it.
type failure struct{ code, message string }

func (f *failure) Error() string { return f.message }

// Value implements socket.Failure.
func (f *failure) Value(rt *host.Runtime) goja.Value {
	return rt.Errors.Plain(engine.Error, f.code, f.message)
}

// transportError sorts an error of crypto/tls into the end of input, the
// socket's own error, or a failure. As in Node, an end without notice is an end.
func transportError(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return libuv.EOF
	}
	if errno := libuv.ErrnoOf(err); errno != libuv.UNKNOWN {
		return errno
	}
	return protocolFailure(err)
}

// handshakeOutcome is undefined for success, null when the peer hung up, or an error.
func handshakeOutcome(rt *host.Runtime, err error) goja.Value {
	if err == nil {
		return goja.Undefined()
	}
	err = transportError(err)
	if fault, ok := errors.AsType[*failure](err); ok {
		return fault.Value(rt)
	}
	if errors.Is(err, libuv.EOF) {
		return goja.Null()
	}
	return rt.Errors.Errno(err, "read", "")
}

func protocolFailure(err error) *failure {
	return &failure{"ERR_SSL_" + reasonOf(err), err.Error()}
}

// reasonOf goes by crypto/tls's wording, since it exports few of its errors.
func reasonOf(err error) string {
	if header, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		for _, method := range []string{"GET ", "POST ", "HEAD ", "PUT "} {
			if strings.HasPrefix(string(header.RecordHeader[:]), method) {
				return "HTTP_REQUEST"
			}
		}
		return "WRONG_VERSION_NUMBER"
	}
	if remote, ok := errors.AsType[*net.OpError](err); ok && remote.Op == "remote error" {
		return alertReason(strings.TrimPrefix(remote.Err.Error(), "tls: "))
	}
	for _, known := range [...]struct{ phrase, reason string }{
		{"didn't provide a certificate", "PEER_DID_NOT_RETURN_A_CERTIFICATE"},
		{"unsupported application protocols", "NO_APPLICATION_PROTOCOL"},
		{"unsupported versions", "UNSUPPORTED_PROTOCOL"},
		{"unsupported protocol version", "UNSUPPORTED_PROTOCOL"},
		{"no supported versions", "NO_PROTOCOLS_AVAILABLE"},
		{"no cipher suite", "NO_SHARED_CIPHER"},
		{"no certificates", "NO_SUITABLE_SIGNATURE_ALGORITHM"},
		{"bad record MAC", "DECRYPTION_FAILED_OR_BAD_RECORD_MAC"},
	} {
		if strings.Contains(err.Error(), known.phrase) {
			return known.reason
		}
	}
	return "PROTOCOL_ERROR"
}

func alertReason(alert string) string {
	name := strings.ToUpper(strings.ReplaceAll(alert, " ", "_"))
	switch alert {
	case "protocol version not supported":
		return "TLSV1_ALERT_PROTOCOL_VERSION"
	case "unknown certificate authority":
		return "TLSV1_ALERT_UNKNOWN_CA"
	case "certificate required":
		return "TLSV13_ALERT_" + name
	case "handshake failure", "bad certificate", "bad record MAC", "illegal parameter", "unexpected message":
		return "SSL/TLS_ALERT_" + name
	}
	return "TLSV1_ALERT_" + name
}
