package policy

// The sigalgs option.

import (
	"crypto/tls"
	"slices"
	"strings"
)

// schemes is in OpenSSL's default order. Names start with the one that getSharedSigalgs() gives.
var schemes = [...]struct {
	id    tls.SignatureScheme
	names string
}{
	{tls.ECDSAWithP256AndSHA256, "ECDSA+SHA256 ecdsa_secp256r1_sha256"},
	{tls.ECDSAWithP384AndSHA384, "ECDSA+SHA384 ecdsa_secp384r1_sha384"},
	{tls.ECDSAWithP521AndSHA512, "ECDSA+SHA512 ecdsa_secp521r1_sha512"},
	{tls.Ed25519, "Ed25519+UNDEF ed25519"},
	{tls.PSSWithSHA256, "RSA-PSS+SHA256 PSS+SHA256 rsa_pss_rsae_sha256"},
	{tls.PSSWithSHA384, "RSA-PSS+SHA384 PSS+SHA384 rsa_pss_rsae_sha384"},
	{tls.PSSWithSHA512, "RSA-PSS+SHA512 PSS+SHA512 rsa_pss_rsae_sha512"},
	{tls.PKCS1WithSHA256, "RSA+SHA256 rsa_pkcs1_sha256"},
	{tls.PKCS1WithSHA384, "RSA+SHA384 rsa_pkcs1_sha384"},
	{tls.PKCS1WithSHA512, "RSA+SHA512 rsa_pkcs1_sha512"},
}

// lackingSchemes are OpenSSL's too. A list may name them beside others.
const lackingSchemes = `ed448 mldsa44 mldsa65 mldsa87 rsa_pss_pss_sha256 rsa_pss_pss_sha384 rsa_pss_pss_sha512
	ecdsa_brainpoolP256r1tls13_sha256 ecdsa_brainpoolP384r1tls13_sha384 ecdsa_brainpoolP512r1tls13_sha512
	ECDSA+SHA224 ECDSA+SHA1 ecdsa_sha1 RSA+SHA224 RSA+SHA1 rsa_pkcs1_sha224 rsa_pkcs1_sha1
	DSA+SHA1 DSA+SHA224 DSA+SHA256 DSA+SHA384 DSA+SHA512`

// SchemeName is Node's name for a scheme that [ParseSchemes] gave.
func SchemeName(id tls.SignatureScheme) (name string) {
	for _, scheme := range schemes {
		if scheme.id == id {
			name, _, _ = strings.Cut(scheme.names, " ")
		}
	}
	return name
}

// DefaultSchemes is what holds without the option.
func DefaultSchemes() (ids []tls.SignatureScheme) {
	for _, scheme := range schemes {
		ids = append(ids, scheme.id)
	}
	return ids
}

// ParseSchemes reads a list as in SSL_CTX_set1_sigalgs_list(3).
func ParseSchemes(list string) (ids []tls.SignatureScheme, err error) {
	for entry := range strings.SplitSeq(list, ":") {
		name, optional := strings.CutPrefix(entry, "?")
		known := optional || hasName(lackingSchemes, name)
		for _, scheme := range schemes {
			if hasName(scheme.names, name) {
				if known = true; !slices.Contains(ids, scheme.id) {
					ids = append(ids, scheme.id)
				}
			}
		}
		if !known {
			return nil, ErrMalformed
		}
	}
	if len(ids) == 0 {
		return nil, ErrUnsupported
	}
	return ids, nil
}
