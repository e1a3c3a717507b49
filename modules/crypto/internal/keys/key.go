// Package keys holds secret, public and private keys, converts them to and
// from PEM, DER and JWK, and computes with them. Each kind of key has a file.
package keys

import (
	"bytes"
	"crypto/subtle"
	"crypto/x509/pkix"
	"math/big"

	"minijs/modules/crypto/internal/fault"
)

// A Key is secret when Pair is nil. It never changes, so pool jobs may share it.
type Key struct {
	Secret []byte
	Pair   Pair
	// Private says that Pair has its private half.
	Private bool
}

// A Pair is a public key of some algorithm, and perhaps its private half.
type Pair interface {
	// Algorithm is KeyObject's asymmetricKeyType.
	Algorithm() string
	// Details is KeyObject's asymmetricKeyDetails.
	Details() Details

	identifier() pkix.AlgorithmIdentifier
	// publicBytes and privateBytes are the contents of an SPKI and of a PKCS #8 structure.
	publicBytes() []byte
	privateBytes() []byte
}

// Details describe a key. Those that do not apply are zero.
type Details struct {
	Modulus               *big.Int
	DivisorBits, Exponent int
	Curve                 string
	PSS                   *PSS
}

const maxModulusBits = 16384

// Kind is KeyObject's type: "secret", "public" or "private".
func (k Key) Kind() string {
	switch {
	case k.Private:
		return "private"
	case k.Pair != nil:
		return "public"
	}
	return "secret"
}

// Algorithm is KeyObject's asymmetricKeyType, or empty.
func (k Key) Algorithm() string {
	if k.Pair == nil {
		return ""
	}
	return k.Pair.Algorithm()
}

// Equal reports whether two keys are of one kind and value.
func (k Key) Equal(other Key) bool {
	if k.Kind() != other.Kind() || k.Algorithm() != other.Algorithm() {
		return false
	}
	if k.Pair == nil {
		return subtle.ConstantTimeCompare(k.Secret, other.Secret) == 1
	}
	if own, ok := k.Pair.(*ecPair); ok { // its curve may be written in two ways
		return own.public.Equal(other.Pair.(*ecPair).public)
	}
	return bytes.Equal(k.Pair.publicBytes(), other.Pair.publicBytes()) &&
		bytes.Equal(k.Pair.identifier().Parameters.FullBytes, other.Pair.identifier().Parameters.FullBytes)
}

// PublicHalf is the key without the right to its private half.
func (k Key) PublicHalf() Key { return Key{Pair: k.Pair} }

// PublicBytes is the bare public key, such as a curve's point.
func (k Key) PublicBytes() []byte { return bytes.Clone(k.Pair.publicBytes()) }

func publicKey(pair Pair, err error) (Key, error) {
	if err != nil {
		return Key{}, err
	}
	return Key{Pair: pair}, nil
}

func privateKey(pair Pair, err error) (Key, error) {
	key, err := publicKey(pair, err)
	key.Private = err == nil
	return key, err
}

// Agree returns the Diffie-Hellman secret of k, a private key, and peer.
func (k Key) Agree(peer Key) ([]byte, error) {
	own, ok := k.Pair.(interface{ agree(Pair) ([]byte, error) })
	if algorithm := k.Algorithm(); !ok || algorithm != peer.Algorithm() || algorithm[:2] == "ed" {
		return nil, fault.New("ERR_CRYPTO_INCOMPATIBLE_KEY", "Incompatible key types for Diffie-Hellman: "+algorithm+" and "+peer.Algorithm())
	}
	return own.agree(peer.Pair)
}

func mismatchedParameters() error {
	return fault.OpenSSL("ERR_OSSL_MISMATCHING_DOMAIN_PARAMETERS", "1C8000CB", "Provider routines", "mismatching domain parameters")
}

func failedDerivation() error {
	return fault.OpenSSL("ERR_OSSL_FAILED_DURING_DERIVATION", "1C8000A4", "Provider routines", "failed during derivation")
}

func number(bigEndian []byte) *big.Int { return new(big.Int).SetBytes(bigEndian) }

// padded writes n in as many bytes as limit has.
func padded(n, limit *big.Int) []byte { return n.FillBytes(make([]byte, (limit.BitLen()+7)/8)) }

// between reports whether low < n < high.
func between(low int64, n, high *big.Int) bool { return n.Cmp(big.NewInt(low)) > 0 && n.Cmp(high) < 0 }
