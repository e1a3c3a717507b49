package tls

// The authorities that are trusted without a ca option.

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/libuv"
	"minijs/modules/tls/internal/trust"
)

// extraCertificatesFile is read at start: as in Node, a script cannot set it for itself.
var extraCertificatesFile = os.Getenv("NODE_EXTRA_CA_CERTS")

func (b *binder) bindAuthorities(binding *goja.Object) {
	extra := b.extraCertificates()
	b.defaultTrust = trust.Store{System: true, Certificates: extra}
	b.rt.SetFunc(binding, "extraCertificates", 0, func(goja.FunctionCall) goja.Value { return b.pemTexts(extra) })
	b.rt.SetFunc(binding, "systemCertificates", 0, func(goja.FunctionCall) goja.Value { return b.pemTexts(systemCertificates()) })
	// setDefaultCertificates(PEM texts) returns the distinct certificates.
	b.rt.SetFunc(binding, "setDefaultCertificates", 1, func(call goja.FunctionCall) goja.Value {
		var store trust.Store
		bundles := engine.Elements(call.Argument(0).(*goja.Object))
		for _, bundle := range bundles {
			certificates, err := trust.ParseCertificates(bytesOf(bundle))
			b.check(openSSLFailure("PEM_ASN1_LIB", err))
			store = store.With(certificates...)
		}
		if len(store.Certificates) == 0 && len(bundles) > 0 {
			b.check(&failure{code: "ERR_CRYPTO_OPERATION_FAILED", message: "No valid certificates found in the provided array"})
		}
		b.defaultTrust = store
		return b.pemTexts(store.Certificates)
	})
}

func (b *binder) extraCertificates() (certificates []*x509.Certificate) {
	if extraCertificatesFile == "" {
		return nil
	}
	bundle, err := os.ReadFile(extraCertificatesFile)
	if err == nil {
		certificates, err = trust.ParseCertificates(bundle)
	} else {
		err = libuv.ErrnoOf(err)
	}
	if err != nil {
		reason := strings.ToUpper(err.Error()[:1]) + err.Error()[1:]
		_ = b.rt.WriteStdio(unix.Stderr, fmt.Appendf(nil, "Warning: Ignoring extra certs from `%s`, load failed: %s\n", extraCertificatesFile, reason))
	}
	return certificates
}

// systemCertificates lists the system's authorities, which a CertPool cannot.
func systemCertificates() []*x509.Certificate {
	for _, file := range []string{os.Getenv("SSL_CERT_FILE"), "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"} {
		if bundle, err := os.ReadFile(file); err == nil {
			certificates, _ := trust.ParseCertificates(bundle) // the pool skips the same ones
			return certificates
		}
	}
	return nil
}

func (b *binder) pemTexts(certificates []*x509.Certificate) goja.Value {
	var texts []string
	for _, certificate := range certificates {
		text := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Raw}))
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return b.rt.StringArray(texts)
}
