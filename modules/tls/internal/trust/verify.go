package trust

// The check of a peer's chain.

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"errors"
	"slices"
	"time"
)

// A Fault is why a chain is not trusted, under Node's code.
type Fault struct{ Code, Message string }

// Demands are what a chain must meet besides leading to an anchor.
type Demands struct {
	// Usage is server or client authentication.
	Usage x509.ExtKeyUsage
	// Level is OpenSSL's security level, from 0 to 3.
	Level int
}

// Verify checks the certificates that a peer presented, but not its name. It
// returns the chain from the peer towards the root, even with a fault.
func (s Store) Verify(presented []*x509.Certificate, demands Demands) ([]*x509.Certificate, *Fault) {
	if len(presented) == 0 {
		return nil, &Fault{"UNABLE_TO_GET_ISSUER_CERT", "unable to get issuer certificate"}
	}
	chains, err := presented[0].Verify(s.verifyOptions(presented, demands))
	chains = slices.DeleteFunc(chains, func(chain []*x509.Certificate) bool { return !s.anchors(chain[len(chain)-1]) })
	if len(chains) == 0 {
		chain := s.Trace(presented)
		return chain, s.explain(chain, err)
	}
	chain := chains[0]
	return chain, cmp.Or(checkSubjects(chain), s.checkRevocations(chain), demands.check(chain))
}

func (s Store) anchors(certificate *x509.Certificate) bool {
	return s.PartialChains || selfSigned(certificate)
}

func (s Store) verifyOptions(presented []*x509.Certificate, demands Demands) x509.VerifyOptions {
	options := x509.VerifyOptions{Roots: x509.NewCertPool(), Intermediates: x509.NewCertPool(), KeyUsages: []x509.ExtKeyUsage{demands.Usage}}
	if s.System {
		if pool, err := x509.SystemCertPool(); err == nil {
			options.Roots = pool
		}
	}
	for _, certificate := range s.Certificates {
		if s.anchors(certificate) {
			options.Roots.AddCert(certificate)
		} else {
			options.Intermediates.AddCert(certificate)
		}
	}
	for _, certificate := range presented[1:] {
		options.Intermediates.AddCert(certificate)
	}
	return options
}

// StrongEnough reports whether a certificate's key meets a security level.
func StrongEnough(certificate *x509.Certificate, level int) bool {
	switch key := certificate.PublicKey.(type) {
	case *rsa.PublicKey:
		// OpenSSL rounds its estimate of strength, so that a key a few bits short passes.
		return key.N.BitLen() >= [...]int{0, 1000, 2000, 3000}[level]
	case *ecdsa.PublicKey:
		return key.Params().BitSize >= [...]int{0, 160, 224, 256}[level]
	}
	return true
}

func wrongPurpose() *Fault { return &Fault{"INVALID_PURPOSE", "unsuitable certificate purpose"} }

func (d Demands) check(chain []*x509.Certificate) *Fault {
	for i, certificate := range slices.Backward(chain) {
		if !StrongEnough(certificate, d.Level) {
			return &Fault{"UNSPECIFIED", [...]string{"EE", "CA"}[min(i, 1)] + " certificate key too weak"}
		}
	}
	if !d.suits(chain[0]) {
		return wrongPurpose()
	}
	return nil
}

// suits applies the limits on a leaf's use that crypto/x509 does not.
func (d Demands) suits(leaf *x509.Certificate) bool {
	const idNetscapeType, netscapeClient, netscapeServer = "2.16.840.1.113730.1.1", 0, 1
	fit, role := x509.KeyUsageDigitalSignature|x509.KeyUsageKeyAgreement, netscapeClient
	if d.Usage == x509.ExtKeyUsageServerAuth {
		fit, role = fit|x509.KeyUsageKeyEncipherment, netscapeServer
	}
	if der := extension(leaf, idNetscapeType); der != nil {
		var roles asn1.BitString
		if _, err := asn1.Unmarshal(der, &roles); err != nil || roles.At(role) == 0 {
			return false
		}
	}
	// To OpenSSL, "any usage" includes neither.
	return (leaf.KeyUsage == 0 || leaf.KeyUsage&fit != 0) && (len(leaf.ExtKeyUsage) == 0 || slices.Contains(leaf.ExtKeyUsage, d.Usage))
}

//nolint:staticcheck // see RevocationList
func (s Store) checkRevocations(chain []*x509.Certificate) *Fault {
	if len(s.Revocations) == 0 {
		return nil
	}
	for i, certificate := range slices.Backward(chain) {
		issuer, fault := chain[min(i+1, len(chain)-1)], &Fault{"UNABLE_TO_GET_CRL", "unable to get certificate CRL"}
		for _, list := range s.Revocations {
			if !namesIssuer(certificate, issuer) || issuer.CheckCRLSignature(list) != nil {
				continue
			}
			contents := list.TBSCertList
			switch {
			case slices.ContainsFunc(contents.RevokedCertificates, func(entry pkix.RevokedCertificate) bool {
				return entry.SerialNumber.Cmp(certificate.SerialNumber) == 0
			}):
				return &Fault{"CERT_REVOKED", "certificate revoked"}
			case fault == nil:
			case time.Now().Before(contents.ThisUpdate):
				fault = &Fault{"CRL_NOT_YET_VALID", "CRL is not yet valid"}
			case !contents.NextUpdate.IsZero() && time.Now().After(contents.NextUpdate):
				fault = &Fault{"CRL_HAS_EXPIRED", "CRL has expired"}
			case slices.ContainsFunc(contents.Extensions, func(extension pkix.Extension) bool { return extension.Critical }):
				// Such a list may cover only some certificates, or only recent changes.
				fault = &Fault{"UNSPECIFIED", "unhandled critical CRL extension"}
			default:
				fault = nil
			}
		}
		if fault != nil {
			return fault
		}
	}
	return nil
}

// explain names the fault of a chain that x509 refused. Of several, it picks the one that Node reports.
func (s Store) explain(chain []*x509.Certificate, err error) *Fault {
	for i, certificate := range chain {
		switch {
		case time.Now().Before(certificate.NotBefore):
			return &Fault{"CERT_NOT_YET_VALID", "certificate is not yet valid"}
		case time.Now().After(certificate.NotAfter):
			return &Fault{"CERT_HAS_EXPIRED", "certificate has expired"}
		case i+1 < len(chain):
			if fault := linkFault(certificate, chain[i+1]); fault != nil {
				return fault
			}
		}
	}
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok {
		switch invalid.Reason {
		case x509.Expired:
			return &Fault{"CERT_HAS_EXPIRED", "certificate has expired"}
		case x509.IncompatibleUsage:
			return wrongPurpose()
		case x509.TooManyIntermediates:
			return &Fault{"PATH_LENGTH_EXCEEDED", "path length constraint exceeded"}
		}
	}
	last := chain[len(chain)-1]
	switch inStore := slices.ContainsFunc(s.Certificates, last.Equal); {
	case inStore && s.anchors(last) && err != nil:
		return &Fault{"UNSPECIFIED", err.Error()}
	case selfSigned(last) && len(chain) == 1:
		return &Fault{"DEPTH_ZERO_SELF_SIGNED_CERT", "self-signed certificate"}
	case selfSigned(last):
		return &Fault{"SELF_SIGNED_CERT_IN_CHAIN", "self-signed certificate in certificate chain"}
	case len(chain) == 1:
		return &Fault{"UNABLE_TO_VERIFY_LEAF_SIGNATURE", "unable to verify the first certificate"}
	case inStore:
		return &Fault{"UNABLE_TO_GET_ISSUER_CERT", "unable to get issuer certificate"}
	}
	return &Fault{"UNABLE_TO_GET_ISSUER_CERT_LOCALLY", "unable to get local issuer certificate"}
}

func linkFault(certificate, issuer *x509.Certificate) *Fault {
	err := certificate.CheckSignatureFrom(issuer)
	if _, weak := errors.AsType[x509.InsecureAlgorithmError](err); weak {
		return &Fault{"UNSPECIFIED", "CA signature digest algorithm too weak"}
	} else if errors.Is(err, x509.ConstraintViolationError{}) {
		return wrongPurpose()
	} else if err != nil {
		return &Fault{"CERT_SIGNATURE_FAILURE", "certificate signature failure"}
	}
	return nil
}
