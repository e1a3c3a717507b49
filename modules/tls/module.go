// Package tls is Node's tls module, on crypto/tls. The socket stays in the
// loop's poll: crypto/tls talks to an in-memory connection that the loop feeds.
package tls

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"embed"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules/internal/socket"
)

//go:embed *.js
var source embed.FS

// Module is require('tls').
var Module = host.Module{Name: "tls", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	contexts := engine.NewClass[secureContext](rt.Engine)
	rt.SetFunc(binding, "createContext", 1, func(call goja.FunctionCall) goja.Value {
		object, context := contexts.New()
		context.load(rt, call.Argument(0).(*goja.Object))
		return object
	})
	contexts.Method("addCACert", 1, func(context *secureContext, call goja.FunctionCall) goja.Value {
		context.trust(rt, pemFrom(call.Argument(0)))
		return nil
	})
	rt.SetFunc(binding, "cipherNames", 0, func(goja.FunctionCall) goja.Value {
		var names []string
		for _, suite := range tls.CipherSuites() {
			names = append(names, openSSLName(suite.ID))
		}
		return rt.StringArray(names)
	})
	rt.SetFunc(binding, "systemCertificates", 0, func(goja.FunctionCall) goja.Value { return rt.StringArray(splitPEM(systemBundle())) })
	// setDefaultRoots(PEM text) returns its certificates.
	rt.SetFunc(binding, "setDefaultRoots", 1, func(call goja.FunctionCall) goja.Value {
		bundle, roots := pemFrom(call.Argument(0)), x509.NewCertPool()
		if !roots.AppendCertsFromPEM(bundle) && len(bundle) > 0 {
			panic((&failure{"ERR_CRYPTO_OPERATION_FAILED", "No valid certificates found in the provided array"}).Value(rt))
		}
		*loadedRoots.Of(rt) = roots
		return rt.StringArray(splitPEM(bundle))
	})
	rt.SetFunc(binding, "extraCertificates", 0, func(goja.FunctionCall) goja.Value { return rt.StringArray(splitPEM(extraBundle(rt))) })

	sessions := sessionClass(rt, contexts)
	// createSession(lower handle, context, options, onHandshake(error), onHello(servername, protocols))
	// returns [session, handle]. onHello is optional, and must lead to session.answerHello().
	rt.SetFunc(binding, "createSession", 5, func(call goja.FunctionCall) goja.Value {
		object, s := sessions.New()
		lower, options := socket.Of(rt, call.Argument(0)), call.Argument(2).(*goja.Object)
		onHandshake, onHello := call.Argument(3), call.Argument(4)
		cause := rt.NewCause(trace.IO, "tls handshake", nil)
		s.context, s.isServer = contexts.Of(call.Argument(1)), engine.Get(options, "isServer").ToBoolean()
		s.onHandshake = func(err error) {
			rt.Scope(cause, func() { rt.Call(onHandshake, nil, handshakeOutcome(rt, err)) })
		}
		if engine.IsCallable(onHello) {
			s.onHello = func(hello *tls.ClientHelloInfo) {
				rt.Callback(cause, onHello, nil, engine.String(hello.ServerName), rt.StringArray(hello.SupportedProtos))
			}
		}
		s.open(rt.Loop, lower, connectionConfig(options))
		return rt.Array(object, socket.New(rt, s, lower.Stream).Object)
	})
	bindBridge(rt, binding)
}

func connectionConfig(options *goja.Object) *tls.Config {
	config := &tls.Config{
		ServerName: engine.Get(options, "servername").String(),
		NextProtos: engine.Strings(options.Get("protocols").(*goja.Object)),
		// As in Node, the peer is judged after the handshake: see session.verify.
		// Nothing is sent or delivered before the script has accepted it.
		InsecureSkipVerify:          true,
		SessionTicketsDisabled:      true,
		DynamicRecordSizingDisabled: true,
	}
	if engine.Get(options, "requestCert").ToBoolean() {
		config.ClientAuth = tls.RequestClientCert
		if engine.Get(options, "rejectUnauthorized").ToBoolean() {
			config.ClientAuth = tls.RequireAnyClientCert
		}
	}
	return config
}

func sessionClass(rt *host.Runtime, contexts *engine.Class[secureContext]) *engine.Class[session] {
	class := engine.NewClass[session](rt.Engine)
	// start(input) begins the handshake. input was read before the socket was handed over.
	class.Method("start", 1, func(s *session, call goja.FunctionCall) goja.Value {
		input, _ := engine.Bytes(call.Argument(0))
		s.start(input)
		return nil
	})
	// answerHello(context, protocols) replaces either, both or neither.
	class.Method("answerHello", 2, func(s *session, call goja.FunctionCall) goja.Value {
		if context := contexts.Of(call.Argument(0)); context != nil {
			s.context = context
		}
		if protocols, ok := call.Argument(1).(*goja.Object); ok {
			s.config.NextProtos = engine.Strings(protocols)
		}
		s.answerHello()
		return nil
	})
	class.Method("accept", 0, func(s *session, _ goja.FunctionCall) goja.Value {
		s.accept()
		return nil
	})
	// verify() returns an error when the peer's certificate is not trusted.
	class.Method("verify", 0, func(s *session, _ goja.FunctionCall) goja.Value {
		if fault := s.verify(rt); fault != nil {
			return fault.Value(rt)
		}
		return nil
	})
	// The rest are for after the handshake.
	class.Method("describe", 0, func(s *session, _ goja.FunctionCall) goja.Value {
		state, result := s.conn.ConnectionState(), rt.VM.NewObject()
		engine.Set(result, "version", engine.String(strings.Replace(strings.TrimSuffix(tls.VersionName(state.Version), ".0"), " ", "v", 1)))
		engine.Set(result, "cipher", engine.String(openSSLName(state.CipherSuite)))
		engine.Set(result, "standardCipher", engine.String(tls.CipherSuiteName(state.CipherSuite)))
		engine.Set(result, "protocol", engine.String(state.NegotiatedProtocol))
		engine.Set(result, "servername", engine.String(state.ServerName))
		return result
	})
	class.Method("peerChain", 0, func(s *session, _ goja.FunctionCall) goja.Value {
		var chain []goja.Value
		for _, certificate := range s.peerChain() {
			chain = append(chain, describeCertificate(rt, certificate))
		}
		return rt.Array(chain...)
	})
	class.Method("ownCertificate", 0, func(s *session, _ goja.FunctionCall) goja.Value {
		if len(s.context.certificates) == 0 {
			return rt.VM.NewObject()
		}
		return describeCertificate(rt, s.context.certificates[0].Leaf)
	})
	// exportKeyingMaterial(length, label, context)
	class.Method("exportKeyingMaterial", 3, func(s *session, call goja.FunctionCall) goja.Value {
		state := s.conn.ConnectionState()
		context, _ := engine.Bytes(call.Argument(2))
		material, err := state.ExportKeyingMaterial(call.Argument(1).String(), bytes.Clone(context), int(call.Argument(0).ToInteger()))
		if err != nil {
			panic(protocolFailure(err).Value(rt))
		}
		return rt.Buffer(material)
	})
	return class
}
