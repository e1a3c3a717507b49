package tls

// Gives crypto/tls's errors the codes and wording that scripts expect.

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

const (
	alertHandshakeFailure      = 40
	alertProtocolVersion       = 70
	alertNoApplicationProtocol = 120
)

// alertRecord is a fatal alert from before there are keys.
func alertRecord(alert byte) []byte { return []byte{21, 3, 3, 0, 2, 2, alert} }

// A failure is an error as Node, mostly through OpenSSL, gives it.
type failure struct {
	code, message, library, reason string
	// alert, when set, is what a server tells the client whose hello it refuses.
	alert byte
}

func (f *failure) Error() string { return f.message }

func (f *failure) withAlert(alert byte) *failure {
	f.alert = alert
	return f
}

// Value implements socket.Failure.
func (f *failure) Value(rt *host.Runtime) goja.Value {
	object := rt.NewError(engine.Error, f.message)
	for _, property := range [...][2]string{{"library", f.library}, {"reason", f.reason}, {"code", f.code}} {
		if property[1] != "" {
			engine.Set(object, property[0], engine.String(property[1]))
		}
	}
	return object
}

// A writeFailure is a failure as a write's callback gets it.
type writeFailure struct{ *failure }

// Value implements socket.Failure.
func (f writeFailure) Value(rt *host.Runtime) goja.Value {
	object := rt.Errors.Errno(unix.EPROTO, "write", "")
	engine.Set(object, "message", engine.String("write EPROTO "+f.message))
	return object
}

func notSupported(what string) *failure {
	return &failure{code: "ERR_NOT_SUPPORTED", message: what + " is not supported by minijs"}
}

// reasonNumbers are those of OpenSSL's SSL routines. An alert's is 1000 more than its own.
var reasonNumbers = [...]struct {
	number int
	reason string
}{
	{101, "no suitable key share"}, {118, "no suitable signature algorithm"}, {156, "http request"}, {185, "no cipher match"},
	{191, "no protocols available"}, {193, "no shared cipher"}, {199, "peer did not return a certificate"},
	{235, "no application protocol"}, {244, "unexpected message"}, {258, "unsupported protocol"}, {261, "wrong cipher returned"},
	{267, "wrong version number"}, {280, "invalid command"}, {281, "decryption failed or bad record mac"},
	{367, "tls illegal exporter label"}, {370, "wrong signature type"}, {376, "no shared signature algorithms"}, {399, "ee key too small"},
	{1010, "ssl/tls alert unexpected message"}, {1020, "ssl/tls alert bad record mac"}, {1040, "ssl/tls alert handshake failure"},
	{1042, "ssl/tls alert bad certificate"}, {1043, "ssl/tls alert unsupported certificate"}, {1044, "ssl/tls alert certificate revoked"},
	{1045, "ssl/tls alert certificate expired"}, {1046, "ssl/tls alert certificate unknown"}, {1047, "ssl/tls alert illegal parameter"},
	{1048, "tlsv1 alert unknown ca"}, {1049, "tlsv1 alert access denied"}, {1050, "tlsv1 alert decode error"},
	{1051, "tlsv1 alert decrypt error"}, {1070, "tlsv1 alert protocol version"}, {1071, "tlsv1 alert insufficient security"},
	{1080, "tlsv1 alert internal error"}, {1086, "tlsv1 alert inappropriate fallback"}, {1109, "tlsv13 alert missing extension"},
	{1112, "tlsv1 unrecognized name"}, {1116, "tlsv13 alert certificate required"}, {1120, "tlsv1 alert no application protocol"},
}

// sslFailure is an error of OpenSSL's SSL routines. detail, which may be empty, is ours.
func sslFailure(reason, detail string) *failure {
	number := 0
	for _, known := range reasonNumbers {
		if known.reason == reason {
			number = known.number
		}
	}
	return &failure{
		code: "ERR_SSL_" + strings.ToUpper(strings.ReplaceAll(reason, " ", "_")), library: "SSL routines", reason: reason,
		message: strings.TrimSuffix(fmt.Sprintf("error:0A%06X:SSL routines::%s: %s", number, reason, detail), ": "),
	}
}

// openSSLFailure puts err, if there is one, under the code of one of OpenSSL's other libraries.
func openSSLFailure(code string, err error) error {
	if err == nil {
		return nil
	}
	known := map[string][3]string{
		"PEM_NO_START_LINE": {"0480006C", "PEM routines", "no start line"}, "PEM_ASN1_LIB": {"0488000D", "PEM routines", "ASN1 lib"},
		"UNSUPPORTED":              {"1E08010C", "DECODER routines", "unsupported"},
		"X509_KEY_VALUES_MISMATCH": {"05800074", "x509 certificate routines", "key values mismatch"},
	}[code]
	return &failure{code: "ERR_OSSL_" + code, library: known[1], reason: known[2], message: fmt.Sprintf("error:%s:%s::%s: %v", known[0], known[1], known[2], err)}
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
	if own, ok := errors.AsType[*failure](err); ok {
		return own
	}
	return sslFailure(reasonOf(err), err.Error())
}

// reasonOf goes by crypto/tls's wording, since it exports few of its errors.
func reasonOf(err error) string {
	if header, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		for _, method := range []string{"GET ", "POST ", "HEAD ", "PUT "} {
			if strings.HasPrefix(string(header.RecordHeader[:]), method) {
				return "http request"
			}
		}
		return "wrong version number"
	}
	if remote, ok := errors.AsType[*net.OpError](err); ok && remote.Op == "remote error" {
		for _, known := range reasonNumbers {
			if known.number > 1000 && tls.AlertError(known.number-1000).Error() == remote.Err.Error() {
				return known.reason
			}
		}
	}
	for _, known := range [...]struct{ phrase, reason string }{
		{"didn't provide a certificate", "peer did not return a certificate"},
		{"unsupported protocol version", "unsupported protocol"},
		{"no supported versions", "no protocols available"},
		{"unconfigured cipher suite", "wrong cipher returned"},
		{"no cipher suite", "no shared cipher"},
		{"unexpected", "unexpected message"},
		{"bad record MAC", "decryption failed or bad record mac"},
	} {
		if strings.Contains(err.Error(), known.phrase) {
			return known.reason
		}
	}
	return "protocol error"
}
