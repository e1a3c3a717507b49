// Package certificate reads X.509 certificates in order to show them. Unlike
// crypto/x509, which judges them for TLS, it takes any kind of key or name.
package certificate

import (
	"bytes"
	"crypto"
	"crypto/x509/pkix"
	"encoding/asn1"
	"encoding/pem"
	"math/big"
	"strings"
	"time"

	"minijs/modules/crypto/internal/fault"
	"minijs/modules/crypto/internal/keys"
)

// Signed is some contents and a signature over them.
type Signed struct {
	Raw       asn1.RawContent
	Contents  asn1.RawValue
	Algorithm pkix.AlgorithmIdentifier
	Signature asn1.BitString
}

// A Certificate is what RFC 5280 describes.
type Certificate struct {
	Signed
	contents
}

type contents struct {
	Version         int `asn1:"optional,explicit,tag:0"`
	Serial          *big.Int
	InnerAlgorithm  asn1.RawValue
	Issuer          Name
	Validity        struct{ From, To time.Time }
	Subject         Name
	Key             asn1.RawValue
	IssuerUniqueID  asn1.BitString   `asn1:"optional,tag:1"`
	SubjectUniqueID asn1.BitString   `asn1:"optional,tag:2"`
	Extensions      []pkix.Extension `asn1:"optional,explicit,tag:3"`
}

// Parse reads the first certificate of PEM text, or DER. It keeps parts of data.
func Parse(data []byte) (*Certificate, error) {
	for block, rest := pem.Decode(bytes.TrimPrefix(data, []byte("\uFEFF"))); block != nil; block, rest = pem.Decode(rest) {
		if strings.HasSuffix(block.Type, "CERTIFICATE") {
			data = block.Bytes
			break
		}
	}
	c := &Certificate{}
	if !decode(data, &c.Signed) || !decode(c.Contents.FullBytes, &c.contents) {
		return nil, fault.OpenSSL("ERR_OSSL_PEM_NO_START_LINE", "0480006C", "PEM routines", "no start line")
	}
	return c, nil
}

func decode[Structure any](der []byte, into *Structure) bool {
	_, err := asn1.Unmarshal(der, into)
	return err == nil
}

// extension is zero if the certificate lacks it, or it cannot be read.
func extension[Structure any](c *Certificate, id string) (value Structure, present bool) {
	for _, each := range c.Extensions {
		if each.Id.String() == id {
			if !decode(each.Value, &value) {
				value = *new(Structure)
			}
			return value, true
		}
	}
	return value, false
}

func (c *Certificate) maySignCertificates() bool {
	const keyCertSign = 5
	usage, limited := extension[asn1.BitString](c, "2.5.29.15")
	return !limited || usage.At(keyCertSign) == 1
}

// IsCA reports whether the certificate is an authority's.
func (c *Certificate) IsCA() bool {
	constraints, _ := extension[struct {
		IsCA bool `asn1:"optional"`
	}](c, "2.5.29.19")
	return constraints.IsCA && c.maySignCertificates()
}

// ExtendedUsages lists object identifiers.
func (c *Certificate) ExtendedUsages() (usages []string) {
	ids, _ := extension[[]asn1.ObjectIdentifier](c, "2.5.29.37")
	for _, id := range ids {
		usages = append(usages, id.String())
	}
	return usages
}

// NamesIssuer compares what the two certificates say, and checks no signature.
func (c *Certificate) NamesIssuer(issuer *Certificate) bool {
	wanted, _ := extension[struct {
		ID []byte `asn1:"optional,tag:0"`
	}](c, "2.5.29.35")
	id, _ := extension[[]byte](issuer, "2.5.29.14")
	return strings.EqualFold(c.Issuer.String(), issuer.Subject.String()) && issuer.maySignCertificates() &&
		(wanted.ID == nil || id == nil || bytes.Equal(wanted.ID, id))
}

type signatureAlgorithm struct {
	name, keyType string
	hash          crypto.Hash
}

func (s *Signed) algorithm() signatureAlgorithm {
	const rsa, ecdsa, dsa = "1.2.840.113549.1.1.", "1.2.840.10045.4.", "2.16.840.1.101.3.4.3."
	return map[string]signatureAlgorithm{
		rsa + "4": {"md5WithRSAEncryption", "rsa", crypto.MD5}, rsa + "5": {"sha1WithRSAEncryption", "rsa", crypto.SHA1},
		rsa + "11": {"sha256WithRSAEncryption", "rsa", crypto.SHA256}, rsa + "12": {"sha384WithRSAEncryption", "rsa", crypto.SHA384},
		rsa + "13": {"sha512WithRSAEncryption", "rsa", crypto.SHA512}, rsa + "14": {"sha224WithRSAEncryption", "rsa", crypto.SHA224},
		ecdsa + "1": {"ecdsa-with-SHA1", "ec", crypto.SHA1}, ecdsa + "3.1": {"ecdsa-with-SHA224", "ec", crypto.SHA224},
		ecdsa + "3.2": {"ecdsa-with-SHA256", "ec", crypto.SHA256}, ecdsa + "3.3": {"ecdsa-with-SHA384", "ec", crypto.SHA384},
		ecdsa + "3.4": {"ecdsa-with-SHA512", "ec", crypto.SHA512}, "1.2.840.10040.4.3": {"dsaWithSHA1", "dsa", crypto.SHA1},
		dsa + "1": {"dsa_with_SHA224", "dsa", crypto.SHA224}, dsa + "2": {"dsa_with_SHA256", "dsa", crypto.SHA256},
		"1.3.101.112": {"ED25519", "ed25519", 0}, "1.3.101.113": {"ED448", "ed448", 0}, keys.IDPSS: {"rsassaPss", "rsa", 0},
	}[s.Algorithm.Algorithm.String()]
}

// AlgorithmName is OpenSSL's name for the kind of signature, or empty.
func (s *Signed) AlgorithmName() string { return s.algorithm().name }

// Verify reports whether key made the signature.
func (s *Signed) Verify(key keys.Key) (bool, error) {
	algorithm := s.algorithm()
	scheme := keys.Scheme{Hash: algorithm.hash}
	switch {
	case algorithm.name == "":
		return false, fault.NotSupported("The signature algorithm " + s.Algorithm.Algorithm.String())
	case algorithm.name == "rsassaPss" && strings.HasPrefix(key.Algorithm(), "rsa"):
		pss, _ := keys.ParsePSS(s.Algorithm)
		if pss == nil || pss.MaskHash != pss.Hash {
			return false, fault.NotSupported("This form of RSA-PSS")
		}
		scheme = keys.Scheme{Hash: pss.Hash, Padding: keys.PaddingPSS, SaltLength: pss.SaltLength}
	case algorithm.keyType != key.Algorithm():
		return false, nil
	}
	return key.Verify(scheme, s.Contents.FullBytes, s.Signature.RightAlign())
}

// A Challenge is an SPKAC: a public key and a text, signed with that key.
type Challenge struct {
	Signed
	Request struct {
		Key  asn1.RawValue
		Text string
	}
}

// ParseChallenge returns nil for anything else.
func ParseChallenge(der []byte) *Challenge {
	c := &Challenge{}
	if !decode(der, &c.Signed) || !decode(c.Contents.FullBytes, &c.Request) {
		return nil
	}
	return c
}
