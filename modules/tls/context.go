package tls

// The Go side of a SecureContext.

import (
	"crypto/tls"
	"crypto/x509"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// A secureContext is the identity and the trust that connections share.
type secureContext struct {
	certificates           []tls.Certificate
	minVersion, maxVersion uint16
	cipherSuites           []uint16
	// roots is nil for the default ones.
	roots *x509.CertPool
}

// load reads { certs, keys, ca, minVersion, maxVersion, ciphers }, which context.js has checked.
func (c *secureContext) load(rt *host.Runtime, options *goja.Object) {
	c.minVersion, c.maxVersion = uint16(options.Get("minVersion").ToInteger()), uint16(options.Get("maxVersion").ToInteger())
	if c.cipherSuites = selectCiphers(options.Get("ciphers").String()); len(c.cipherSuites) == 0 {
		panic((&failure{"ERR_SSL_NO_CIPHER_MATCH", "minijs supports none of the ciphers in options.ciphers"}).Value(rt))
	}
	if ca, ok := options.Get("ca").(*goja.Object); ok {
		c.roots = x509.NewCertPool()
		for _, bundle := range engine.Elements(ca) {
			c.trust(rt, pemFrom(bundle))
		}
	}
	keys := engine.Elements(options.Get("keys").(*goja.Object))
	for _, chain := range engine.Elements(options.Get("certs").(*goja.Object)) {
		var err error
		for _, key := range keys {
			var pair tls.Certificate
			if pair, err = tls.X509KeyPair(pemFrom(chain), pemFrom(key)); err == nil {
				c.certificates = append(c.certificates, pair)
				break
			}
		}
		if err != nil {
			panic(keyPairFailure(err).Value(rt))
		}
	}
}

func keyPairFailure(err error) *failure {
	switch text := err.Error(); {
	case strings.Contains(text, "does not match"):
		return &failure{"ERR_OSSL_X509_KEY_VALUES_MISMATCH", text}
	case strings.Contains(text, "certificate input"):
		return &failure{"ERR_OSSL_PEM_NO_START_LINE", text}
	default:
		return &failure{"ERR_OSSL_UNSUPPORTED", text}
	}
}

func (c *secureContext) trust(rt *host.Runtime, bundle []byte) {
	if c.roots == nil {
		c.roots = defaultRoots(rt).Clone()
	}
	c.roots.AppendCertsFromPEM(bundle)
}

func (c *secureContext) configure(config *tls.Config) {
	config.Certificates, config.CipherSuites = c.certificates, c.cipherSuites
	config.MinVersion, config.MaxVersion = c.minVersion, c.maxVersion
	if len(c.certificates) > 0 {
		// Like OpenSSL, offer it even to a server that names other authorities.
		config.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return &c.certificates[0], nil }
	}
}

// pemFrom takes a string or bytes, less any byte order mark.
func pemFrom(value goja.Value) []byte {
	if data, ok := engine.Bytes(value); ok {
		return withoutBOM(data)
	}
	return withoutBOM([]byte(value.String()))
}

// selectCiphers applies an OpenSSL cipher list to the TLS 1.2 suites. It knows
// single suites; a keyword such as HIGH stands for all that are secure.
func selectCiphers(list string) (selected []uint16) {
	entries := strings.Split(list, ":")
	hasKeyword := slices.ContainsFunc(entries, func(entry string) bool {
		return !strings.ContainsAny(entry, "!-@") && !strings.HasPrefix(entry, "TLS_")
	})
	for _, suite := range tls.CipherSuites() {
		name := openSSLName(suite.ID)
		excluded := slices.Contains(entries, "!"+name) || slices.Contains(entries, "-"+name)
		if !excluded && (hasKeyword || slices.Contains(entries, name)) {
			selected = append(selected, suite.ID)
		}
	}
	return selected
}

// openSSLName turns TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256 into ECDHE-RSA-AES128-GCM-SHA256.
func openSSLName(id uint16) string {
	name := tls.CipherSuiteName(id)
	if !strings.Contains(name, "_WITH_") {
		return name // TLS 1.3 has one set of names
	}
	name = strings.Replace(strings.TrimPrefix(name, "TLS_"), "WITH_", "", 1)
	name = strings.Replace(strings.Replace(name, "AES_", "AES", 1), "CBC_", "", 1)
	return strings.ReplaceAll(strings.Replace(name, "POLY1305_SHA256", "POLY1305", 1), "_", "-")
}
