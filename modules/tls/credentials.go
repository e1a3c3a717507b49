package tls

// A context's own certificates and keys, and the authorities that it trusts.

import (
	"bytes"
	"crypto"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"slices"

	"github.com/dop251/goja"
	"software.sslmate.com/src/go-pkcs12"

	"minijs/host/engine"
	"minijs/modules/tls/internal/trust"
)

// credentials are the part of a context that a server may choose by the client's hello.
type credentials struct {
	certificates []tls.Certificate
	trust        trust.Store
	// named are the authorities that a server names when it asks for a certificate.
	named []*x509.Certificate
}

func (c *credentials) load(options *goja.Object, defaults trust.Store, level int) error {
	list := func(name string) []goja.Value { return engine.Elements(options.Get(name).(*goja.Object)) }
	if !options.Get("hasOwnAuthorities").ToBoolean() {
		c.trust = defaults
	}
	c.trust.PartialChains = options.Get("allowPartialTrustChain").ToBoolean()
	var chains [][]*x509.Certificate
	var keys []crypto.Signer
	for _, text := range list("ca") {
		if err := c.addAuthorities(bytesOf(text)); err != nil {
			return err
		}
	}
	for _, text := range list("crl") {
		if err := c.addRevocations(bytesOf(text)); err != nil {
			return err
		}
	}
	for _, text := range list("cert") {
		chain, err := trust.ParseCertificates(bytesOf(text))
		if err != nil {
			return openSSLFailure("PEM_ASN1_LIB", err)
		} else if len(chain) == 0 {
			return openSSLFailure("PEM_NO_START_LINE", errors.New("cert holds no certificate"))
		}
		chains = append(chains, chain)
	}
	for _, text := range list("key") {
		key, err := parseKey(bytesOf(text))
		if err != nil {
			return openSSLFailure("UNSUPPORTED", err)
		}
		keys = append(keys, key)
	}
	for _, entry := range list("pfx") {
		key, chain, err := parsePFX(bytesOf(entry.(*goja.Object).Get("data")), entry.(*goja.Object).Get("passphrase").String())
		if err != nil {
			return err
		}
		keys, chains = append(keys, key), append(chains, chain)
		c.trust, c.named = c.trust.With(chain[1:]...), slices.Concat(c.named, chain[1:])
	}
	return c.pair(chains, keys, level)
}

// addAuthorities skips what it cannot read, as Node does: that only trusts less.
func (c *credentials) addAuthorities(text []byte) error {
	certificates, err := trust.ParseCertificates(text)
	if errors.Is(err, trust.ErrTrustSettings) {
		return notSupported("A TRUSTED CERTIFICATE with trust settings")
	}
	c.trust, c.named = c.trust.With(certificates...), slices.Concat(c.named, certificates)
	return nil
}

// pair gives each chain its key.
func (c *credentials) pair(chains [][]*x509.Certificate, keys []crypto.Signer, level int) error {
	for _, chain := range chains {
		leaf := chain[0]
		if !trust.StrongEnough(leaf, level) {
			return sslFailure("ee key too small", "")
		}
		at := slices.IndexFunc(keys, func(key crypto.Signer) bool { return belongsTo(key, leaf) })
		if len(keys) == 0 {
			continue
		} else if at < 0 {
			return openSSLFailure("X509_KEY_VALUES_MISMATCH", errors.New("no key belongs to the certificate"))
		}
		if len(chain) == 1 {
			chain = c.trust.Trace(chain) // as in OpenSSL, ca may hold the rest
		}
		certificate := tls.Certificate{PrivateKey: keys[at], Leaf: leaf}
		for _, link := range chain {
			certificate.Certificate = append(certificate.Certificate, link.Raw)
		}
		c.certificates = append(c.certificates, certificate)
	}
	return nil
}

func belongsTo(key crypto.Signer, certificate *x509.Certificate) bool {
	return key.Public().(interface{ Equal(crypto.PublicKey) bool }).Equal(certificate.PublicKey)
}

func parseKey(text []byte) (crypto.Signer, error) {
	if found := trust.Blocks(text, "RSA PRIVATE KEY"); found != nil {
		return x509.ParsePKCS1PrivateKey(found[0])
	}
	if found := trust.Blocks(text, "EC PRIVATE KEY"); found != nil {
		return x509.ParseECPrivateKey(found[0])
	}
	if found := trust.Blocks(text, "PRIVATE KEY"); found != nil {
		return signerOf(x509.ParsePKCS8PrivateKey(found[0]))
	}
	return nil, errors.New("key holds no private key")
}

func signerOf(key crypto.PrivateKey, err error) (crypto.Signer, error) {
	signer, ok := key.(crypto.Signer)
	if !ok && err == nil {
		err = errors.New("the key cannot sign")
	}
	return signer, err
}

// parsePFX returns a PKCS #12 file's key, and its certificates with the key's own first.
func parsePFX(data []byte, passphrase string) (crypto.Signer, []*x509.Certificate, error) {
	private, first, rest, err := pkcs12.DecodeChain(bytes.Clone(data), passphrase)
	key, err := signerOf(private, err)
	if errors.Is(err, pkcs12.ErrIncorrectPassword) {
		return nil, nil, &failure{message: "mac verify failure"}
	} else if _, lacking := errors.AsType[pkcs12.NotImplementedError](err); lacking {
		return nil, nil, &failure{code: "ERR_CRYPTO_UNSUPPORTED_OPERATION", message: "Unsupported PKCS12 PFX data: " + err.Error()}
	} else if err != nil {
		return nil, nil, &failure{message: "not enough data: " + err.Error()}
	}
	chain := append([]*x509.Certificate{first}, rest...)
	for i, certificate := range chain {
		if belongsTo(key, certificate) {
			chain[0], chain[i] = certificate, chain[0]
			break
		}
	}
	return key, chain, nil
}
