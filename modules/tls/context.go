package tls

// The Go side of a SecureContext.

import (
	"bytes"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"time"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/tls/internal/policy"
	"minijs/modules/tls/internal/trust"
)

// A secureContext is what connections share.
type secureContext struct {
	credentials
	limits
	tickets ticketSettings
}

// limits are what a connection may agree on. Those of a server hold for every name that it serves.
type limits struct {
	minVersion, maxVersion uint16
	ciphers                policy.Ciphers
	groups                 []tls.CurveID
	schemes                []tls.SignatureScheme
	// checksSchemes means that the script chose the schemes.
	checksSchemes bool
	// ownOrder makes a server go by its own order of suites, and not the client's.
	ownOrder, prioritizeChaCha bool
}

func (b *binder) bindContexts(binding *goja.Object) {
	// createContext(options) takes what context.js has checked.
	b.rt.SetFunc(binding, "createContext", 1, func(call goja.FunctionCall) goja.Value {
		object, context := b.contexts.New()
		options := call.Argument(0).(*goja.Object)
		b.check(context.limits.load(options))
		b.check(context.credentials.load(options, b.defaultTrust, context.ciphers.Level))
		context.tickets = ticketSettings{
			off:      options.Get("noTickets").ToBoolean() || context.ciphers.Level >= policy.ForwardSecretLevel,
			audience: options.Get("sessionIdContext").String(),
			lifetime: time.Duration(options.Get("sessionTimeout").ToInteger()) * time.Second,
		}
		rand.Read(context.tickets.keys[:])
		return object
	})
	b.rt.SetFunc(binding, "suiteNames", 0, func(goja.FunctionCall) goja.Value { return b.rt.StringArray(policy.SuiteNames()) })
	method := func(name string, act func(context *secureContext, data []byte) error) {
		b.contexts.Method(name, 1, func(context *secureContext, call goja.FunctionCall) goja.Value {
			b.check(act(context, bytesOf(call.Argument(0))))
			return nil
		})
	}
	method("addCACert", (*secureContext).addAuthorities)
	method("addCRL", (*secureContext).addRevocations)
	method("setTicketKeys", func(context *secureContext, keys []byte) error {
		copy(context.tickets.keys[:], keys)
		return nil
	})
	b.contexts.Method("getTicketKeys", 0, func(context *secureContext, _ goja.FunctionCall) goja.Value {
		return b.rt.Buffer(bytes.Clone(context.tickets.keys[:]))
	})
}

func (l *limits) load(options *goja.Object) (err error) {
	l.minVersion, l.maxVersion = uint16(options.Get("minVersion").ToInteger()), uint16(options.Get("maxVersion").ToInteger())
	l.ownOrder, l.prioritizeChaCha = options.Get("ownOrder").ToBoolean(), options.Get("prioritizeChaCha").ToBoolean()
	if l.ciphers, err = policy.ParseCiphers(options.Get("ciphers").String()); errors.Is(err, policy.ErrNoMatch) {
		return sslFailure("no cipher match", "minijs has none of the ciphers in the list")
	} else if err != nil {
		return listFailure(err, "ciphers", options, sslFailure("invalid command", ""))
	}
	if l.groups, err = policy.ParseGroups(options.Get("ecdhCurve").String()); err != nil {
		return listFailure(err, "ecdhCurve", options, &failure{code: "ERR_CRYPTO_OPERATION_FAILED", message: "Failed to set ECDH curve"})
	}
	l.schemes = policy.DefaultSchemes()
	if list := options.Get("sigalgs"); !engine.IsNullish(list) {
		l.checksSchemes = true
		if l.schemes, err = policy.ParseSchemes(list.String()); err != nil {
			return listFailure(err, "sigalgs", options, sslFailure("no valid signature algorithms", ""))
		}
	}
	// The older versions sign with MD5 and SHA-1, which only level 0 allows.
	if l.ciphers.Level > 0 || l.checksSchemes {
		l.minVersion = max(l.minVersion, tls.VersionTLS12)
	}
	if len(l.ciphers.Legacy) == 0 {
		l.minVersion = tls.VersionTLS13
	}
	if len(l.ciphers.Modern) == 0 {
		l.maxVersion = min(l.maxVersion, tls.VersionTLS12)
	}
	return nil
}

func listFailure(err error, name string, options *goja.Object, malformed *failure) *failure {
	if errors.Is(err, policy.ErrUnsupported) {
		return notSupported(fmt.Sprintf("The TLS option %s: %q", name, options.Get(name)))
	}
	return malformed
}

func (c *credentials) addRevocations(text []byte) error {
	lists, err := trust.ParseRevocations(text)
	if err != nil {
		return &failure{code: "ERR_CRYPTO_OPERATION_FAILED", message: "Failed to parse CRL"}
	}
	c.trust.Revocations = append(lists, c.trust.Revocations...)
	return nil
}

// bytesOf takes a string or bytes, which it may share.
func bytesOf(value goja.Value) []byte {
	if data, ok := engine.Bytes(value); ok {
		return data
	}
	return []byte(value.String())
}
