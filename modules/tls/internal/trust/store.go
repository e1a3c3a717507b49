// Package trust decides whether a chain of certificates is to be believed. The
// proof is crypto/x509's; this adds what OpenSSL demands beyond it, and OpenSSL's reasons.
package trust

import (
	"bytes"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/pem"
	"errors"
	"slices"
)

// A Store is a set of authorities. It is never changed, so contexts may share one.
type Store struct {
	// System adds the operating system's authorities.
	System       bool
	Certificates []*x509.Certificate
	// Revocations, if there are any, must cover every issuer in a chain.
	Revocations []*RevocationList
	// PartialChains makes any of the certificates an anchor, and not only the self-signed.
	PartialChains bool
}

// A RevocationList is a CRL of version 1 or 2. Its successor in x509 reads only the latter.
type RevocationList = pkix.CertificateList

// With returns a store that also has certificates.
func (s Store) With(certificates ...*x509.Certificate) Store {
	s.Certificates = slices.Concat(s.Certificates, certificates)
	return s
}

// Blocks returns the contents of the PEM blocks that have one of the labels.
func Blocks(text []byte, labels ...string) (contents [][]byte) {
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	for block, rest := pem.Decode(text); block != nil; block, rest = pem.Decode(rest) {
		if slices.Contains(labels, block.Type) {
			contents = append(contents, block.Bytes)
		}
	}
	return contents
}

// ErrTrustSettings refuses a TRUSTED CERTIFICATE that limits its own uses.
var ErrTrustSettings = errors.New("a certificate has OpenSSL's trust settings")

// ParseCertificates reads a PEM bundle, and returns the readable part even with an error.
func ParseCertificates(text []byte) (certificates []*x509.Certificate, err error) {
	for _, der := range Blocks(text, "CERTIFICATE", "X509 CERTIFICATE", "TRUSTED CERTIFICATE") {
		if settings, _ := asn1.Unmarshal(der, new(asn1.RawValue)); len(settings) > 0 {
			err = errors.Join(err, ErrTrustSettings)
		} else if certificate, fault := x509.ParseCertificate(der); fault != nil {
			err = errors.Join(err, fault)
		} else {
			certificates = append(certificates, certificate)
		}
	}
	return certificates, err
}

// ParseRevocations reads the CRLs in a PEM bundle, which must have one.
func ParseRevocations(text []byte) (lists []*RevocationList, err error) {
	for _, der := range Blocks(text, "X509 CRL") {
		list, err := x509.ParseDERCRL(der) //nolint:staticcheck // see RevocationList
		if err != nil {
			return nil, err
		}
		lists = append(lists, list)
	}
	if len(lists) == 0 {
		return nil, errors.New("no CRL found")
	}
	return lists, nil
}

// namesIssuer goes by names alone, and proves nothing.
func namesIssuer(child, issuer *x509.Certificate) bool {
	return bytes.Equal(child.RawIssuer, issuer.RawSubject) &&
		(len(child.AuthorityKeyId) == 0 || len(issuer.SubjectKeyId) == 0 || bytes.Equal(child.AuthorityKeyId, issuer.SubjectKeyId))
}

func selfSigned(certificate *x509.Certificate) bool { return namesIssuer(certificate, certificate) }

// maxDepth bounds the work that a peer's made-up chain can cause.
const maxDepth = 32

// Trace follows the issuers' names from presented[0], through the store and the rest. It proves nothing.
func (s Store) Trace(presented []*x509.Certificate) []*x509.Certificate {
	chain, candidates := presented[:1:1], slices.Concat(s.Certificates, presented[1:])
	for last := chain[0]; !selfSigned(last) && len(chain) < maxDepth; last = chain[len(chain)-1] {
		at := slices.IndexFunc(candidates, func(issuer *x509.Certificate) bool { return namesIssuer(last, issuer) })
		if at < 0 {
			break
		}
		chain, candidates = append(chain, candidates[at]), slices.Delete(candidates, at, at+1)
	}
	return chain
}
