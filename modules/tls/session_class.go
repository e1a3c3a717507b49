package tls

// A session as socket.js sees it.

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/tls"
	"crypto/x509"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules/internal/socket"
	"minijs/modules/tls/internal/policy"
	"minijs/modules/tls/internal/trust"
)

const statusRequestExtension = 5

func (b *binder) bindSessions(binding *goja.Object) {
	class := engine.NewClass[session](b.rt.Engine)
	b.rt.SetFunc(binding, "isHandle", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(socket.Of(b.rt, call.Argument(0)) != nil)
	})
	// createSession(lower handle, input already read, context, owner, events) returns [session, handle].
	// events has handshake(error), hello(hello), keylog(line), session(data) and failure(error).
	b.rt.SetFunc(binding, "createSession", 5, func(call goja.FunctionCall) goja.Value {
		object, s := class.New()
		lower, owner, events := socket.Of(b.rt, call.Argument(0)), call.Argument(3), call.Argument(4).(*goja.Object)
		cause := b.rt.NewCause(trace.IO, "tls handshake", nil)
		s.binder, s.secureContext = b, *b.contexts.Of(call.Argument(2))
		upper := socket.New(b.rt, s, lower.Stream)
		s.emit = func(event string, args ...goja.Value) {
			b.rt.Scope(cause.In(upper.Context()), func() { b.rt.Call(events.Get(event), owner, args...) })
		}
		// As in Node, the peer is judged after the handshake: see verify.
		// Nothing is sent or delivered before the script has accepted it.
		s.config = &tls.Config{InsecureSkipVerify: true, DynamicRecordSizingDisabled: true}
		input, _ := engine.Bytes(call.Argument(1))
		s.open(lower, input)
		return b.rt.Array(object, upper.Object)
	})
	b.defineControls(class)
	b.defineDetails(class)
}

func (b *binder) defineControls(class *engine.Class[session]) {
	action := func(name string, act func(s *session, argument goja.Value)) {
		class.Method(name, 1, func(s *session, call goja.FunctionCall) goja.Value {
			act(s, call.Argument(0))
			return nil
		})
	}
	action("configure", func(s *session, options goja.Value) { s.loadOptions(options.(*goja.Object)) })
	action("start", func(s *session, _ goja.Value) { s.start() })
	action("accept", func(s *session, _ goja.Value) { s.accept() })
	action("setFragmentSize", func(s *session, size goja.Value) { s.fragment = int(size.ToInteger()) })
	// These are for the hello event, which must lead to answerHello().
	action("setStaple", func(s *session, response goja.Value) { s.staple = bytes.Clone(bytesOf(response)) })
	action("setProtocol", func(s *session, name goja.Value) { s.config.NextProtos = []string{name.String()} })
	action("answerHello", func(s *session, _ goja.Value) { s.answerHello() })
	// useCredentials(context) returns whether that is one. The limits stay the server's.
	class.Method("useCredentials", 1, func(s *session, call goja.FunctionCall) goja.Value {
		context := b.contexts.Of(call.Argument(0))
		if context != nil {
			s.trust, s.named = context.trust, context.named
			if len(context.certificates) > 0 {
				s.certificates = context.certificates
			}
		}
		return engine.Bool(context != nil)
	})
	// verify() returns an error when the peer's certificate is not trusted. A resumed session is judged anew.
	class.Method("verify", 0, func(s *session, _ goja.FunctionCall) goja.Value {
		demands := trust.Demands{Usage: x509.ExtKeyUsageServerAuth, Level: s.ciphers.Level}
		if s.isServer {
			demands.Usage = x509.ExtKeyUsageClientAuth
		}
		var fault *trust.Fault
		if s.peerChain, fault = s.trust.Verify(s.conn.ConnectionState().PeerCertificates, demands); fault != nil {
			return b.rt.Errors.Plain(engine.Error, fault.Code, fault.Message)
		}
		return goja.Null()
	})
}

// loadOptions has no effect once the handshake has started.
func (s *session) loadOptions(options *goja.Object) {
	if s.conn != nil {
		return
	}
	flag := func(name string) bool { return engine.Get(options, name).ToBoolean() }
	s.isServer, s.asksScript = flag("isServer"), flag("asksScript")
	s.config.NextProtos = engine.Strings(options.Get("protocols").(*goja.Object))
	if flag("servername") {
		s.config.ServerName = options.Get("servername").String()
	}
	if flag("session") {
		s.saved.data = bytes.Clone(bytesOf(options.Get("session")))
	}
	if flag("requestCert") {
		s.config.ClientAuth = tls.RequestClientCert
		if flag("rejectUnauthorized") {
			s.config.ClientAuth = tls.RequireAnyClientCert
		}
	}
}

func (b *binder) describeHello(hello *tls.ClientHelloInfo) goja.Value {
	object := b.rt.VM.NewObject()
	engine.Set(object, "servername", engine.String(hello.ServerName))
	engine.Set(object, "protocols", b.rt.StringArray(hello.SupportedProtos))
	engine.Set(object, "wantsStaple", engine.Bool(slices.Contains(hello.Extensions, statusRequestExtension)))
	return object
}

// defineDetails adds what is asked after the handshake, and ownChain.
func (b *binder) defineDetails(class *engine.Class[session]) {
	class.Getter("agreed", b.describeOutcome)
	class.Getter("peerChain", func(s *session) goja.Value { return b.rawCertificates(s.peerChain) })
	class.Getter("presentedChain", func(s *session) goja.Value { return b.rawCertificates(s.conn.ConnectionState().PeerCertificates) })
	class.Getter("ownChain", func(s *session) goja.Value {
		var chain []goja.Value
		if own := s.own; own != nil || len(s.certificates) > 0 {
			if own == nil {
				own = &s.certificates[0]
			}
			for _, der := range own.Certificate {
				chain = append(chain, b.copyOrUndefined(der))
			}
		}
		return b.rt.Array(chain...)
	})
	class.Getter("saved", func(s *session) goja.Value { return b.copyOrUndefined(s.saved.data) })
	class.Getter("ticket", func(s *session) goja.Value {
		ticket, _ := s.saved.split()
		return b.copyOrUndefined(ticket)
	})
	class.Getter("staple", func(s *session) goja.Value { return b.copyOrUndefined(s.conn.OCSPResponse()) })
	class.Getter("firstFinished", func(s *session) goja.Value { return b.copyOrUndefined(s.conn.ConnectionState().TLSUnique) })
	class.Getter("sharedSchemes", func(s *session) goja.Value {
		var names []string
		for _, scheme := range s.sharedSchemes {
			names = append(names, policy.SchemeName(scheme))
		}
		return b.rt.StringArray(names)
	})
	// exportKeyingMaterial(length, label, context)
	class.Method("exportKeyingMaterial", 3, func(s *session, call goja.FunctionCall) goja.Value {
		context, _ := engine.Bytes(call.Argument(2))
		material, err := s.exportKeyingMaterial(call.Argument(1).String(), bytes.Clone(context), int(call.Argument(0).ToInteger()))
		b.check(err)
		return b.rt.Buffer(material)
	})
}

// exportKeyingMaterial checks the bounds of TLS 1.3 (RFC 8446, 7.1), past which crypto/tls panics.
func (s *session) exportKeyingMaterial(label string, context []byte, length int) ([]byte, error) {
	const maxLabel, maxBlocks = 255 - len("tls13 "), 255
	state, blockSize := s.conn.ConnectionState(), sha256.Size
	if state.CipherSuite == tls.TLS_AES_256_GCM_SHA384 {
		blockSize = sha512.Size384
	}
	switch isModern := state.Version == tls.VersionTLS13; {
	case isModern && len(label) > maxLabel:
		return nil, sslFailure("tls illegal exporter label", "")
	case isModern && length > maxBlocks*blockSize, !engine.CanAllocate(int64(length)):
		return nil, sslFailure("internal error", "the connection cannot export that many bytes")
	}
	return state.ExportKeyingMaterial(label, context, length)
}

func (b *binder) describeOutcome(s *session) goja.Value {
	state, result := s.conn.ConnectionState(), b.rt.VM.NewObject()
	group, _ := policy.GroupOf(state.CurveID)
	groupName, _, _ := strings.Cut(group.Names, " ")
	for name, text := range map[string]string{
		"version": strings.Replace(strings.TrimSuffix(tls.VersionName(state.Version), ".0"), " ", "v", 1),
		"cipher":  policy.SuiteName(state.CipherSuite), "standardCipher": tls.CipherSuiteName(state.CipherSuite),
		"cipherVersion": policy.SuiteVersion(state.CipherSuite),
		"protocol":      state.NegotiatedProtocol, "servername": state.ServerName, "group": groupName,
	} {
		engine.Set(result, name, engine.String(text))
	}
	engine.Set(result, "groupBits", engine.Int(group.Bits))
	engine.Set(result, "resumed", engine.Bool(state.DidResume))
	return result
}

func (b *binder) rawCertificates(chain []*x509.Certificate) goja.Value {
	var buffers []goja.Value
	for _, certificate := range chain {
		buffers = append(buffers, b.copyOrUndefined(certificate.Raw))
	}
	return b.rt.Array(buffers...)
}

func (b *binder) copyOrUndefined(data []byte) goja.Value {
	if len(data) == 0 {
		return goja.Undefined()
	}
	return b.rt.Buffer(bytes.Clone(data))
}
