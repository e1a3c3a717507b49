package tls

// The trusted authorities, and the check of a peer's chain.

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"minijs/host"
)

var loadedRoots host.State[*x509.CertPool]

// extraCertificatesFile is read at start: as in Node, a script cannot set it for itself.
var extraCertificatesFile = os.Getenv("NODE_EXTRA_CA_CERTS")

// defaultRoots are the system's authorities and those of NODE_EXTRA_CA_CERTS.
func defaultRoots(rt *host.Runtime) *x509.CertPool {
	roots := loadedRoots.Of(rt)
	if *roots == nil {
		if *roots, _ = x509.SystemCertPool(); *roots == nil {
			*roots = x509.NewCertPool()
		}
		(*roots).AppendCertsFromPEM(extraBundle(rt))
	}
	return *roots
}

func extraBundle(rt *host.Runtime) []byte {
	if extraCertificatesFile == "" {
		return nil
	}
	bundle, err := os.ReadFile(extraCertificatesFile)
	if err != nil {
		_ = rt.WriteStdio(unix.Stderr, fmt.Appendf(nil, "Warning: Ignoring extra certs from `%s`, load failed: %v\n", extraCertificatesFile, err))
	}
	return withoutBOM(bundle)
}

// systemBundle returns the system's authorities as PEM, which a CertPool cannot.
func systemBundle() []byte {
	for _, file := range []string{os.Getenv("SSL_CERT_FILE"), "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"} {
		if bundle, err := os.ReadFile(file); err == nil {
			return bundle
		}
	}
	return nil
}

func splitPEM(bundle []byte) (texts []string) {
	for block, rest := pem.Decode(bundle); block != nil; block, rest = pem.Decode(rest) {
		texts = append(texts, string(pem.EncodeToMemory(block)))
	}
	return texts
}

func withoutBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\uFEFF")) }

// verify checks the peer's chain. Its name is for checkServerIdentity to check.
func (s *session) verify(rt *host.Runtime) *failure {
	chain := s.conn.ConnectionState().PeerCertificates
	if len(chain) == 0 {
		return &failure{"UNABLE_TO_GET_ISSUER_CERT", "unable to get issuer certificate"}
	}
	options := x509.VerifyOptions{Roots: s.context.roots, Intermediates: x509.NewCertPool()}
	if options.Roots == nil {
		options.Roots = defaultRoots(rt)
	}
	if s.isServer {
		options.KeyUsages = []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}
	}
	for _, intermediate := range chain[1:] {
		options.Intermediates.AddCert(intermediate)
	}
	verified, err := chain[0].Verify(options)
	if err != nil {
		return chainFailure(chain, err)
	}
	s.verifiedChain = verified[0]
	return nil
}

// peerChain runs from the peer's certificate towards the root.
func (s *session) peerChain() []*x509.Certificate {
	if s.verifiedChain != nil {
		return s.verifiedChain
	}
	return s.conn.ConnectionState().PeerCertificates
}

func chainFailure(chain []*x509.Certificate, err error) *failure {
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok {
		switch {
		case invalid.Reason == x509.Expired && time.Now().Before(invalid.Cert.NotBefore):
			return &failure{"CERT_NOT_YET_VALID", "certificate is not yet valid"}
		case invalid.Reason == x509.Expired:
			return &failure{"CERT_HAS_EXPIRED", "certificate has expired"}
		case invalid.Reason == x509.IncompatibleUsage:
			return &failure{"INVALID_PURPOSE", "unsuitable certificate purpose"}
		}
		return &failure{"CERT_REJECTED", err.Error()}
	}
	last := chain[len(chain)-1]
	switch selfSigned := bytes.Equal(last.RawSubject, last.RawIssuer); {
	case selfSigned && len(chain) == 1:
		return &failure{"DEPTH_ZERO_SELF_SIGNED_CERT", "self-signed certificate"}
	case selfSigned:
		return &failure{"SELF_SIGNED_CERT_IN_CHAIN", "self-signed certificate in certificate chain"}
	case len(chain) == 1:
		return &failure{"UNABLE_TO_VERIFY_LEAF_SIGNATURE", "unable to verify the first certificate"}
	}
	return &failure{"UNABLE_TO_GET_ISSUER_CERT_LOCALLY", "unable to get local issuer certificate"}
}
