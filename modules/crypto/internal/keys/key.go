// Package keys holds secret, public and private keys, converts them to and
// from PEM, DER and JWK, and computes with them.
package keys

import (
	"crypto"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/subtle"
	"fmt"
	"slices"

	"minijs/modules/crypto/internal/fault"
)

// A Key is secret when Public is nil, and private when Private is set too.
// It never changes, so pool jobs may share it.
type Key struct {
	Secret  []byte
	Public  crypto.PublicKey
	Private crypto.PrivateKey
}

const maxModulusBits = 16384

// Kind is KeyObject's type: "secret", "public" or "private".
func (k Key) Kind() string {
	switch {
	case k.Private != nil:
		return "private"
	case k.Public != nil:
		return "public"
	}
	return "secret"
}

// Algorithm is KeyObject's asymmetricKeyType, or empty.
func (k Key) Algorithm() string {
	switch k.Public.(type) {
	case *rsa.PublicKey:
		return "rsa"
	case *ecdsa.PublicKey:
		return "ec"
	case ed25519.PublicKey:
		return "ed25519"
	case *ecdh.PublicKey:
		return "x25519"
	}
	return ""
}

// Equal reports whether two keys are of one kind and value.
func (k Key) Equal(other Key) bool {
	if k.Kind() != other.Kind() {
		return false
	}
	if k.Public == nil {
		return subtle.ConstantTimeCompare(k.Secret, other.Secret) == 1
	}
	return k.Public.(interface{ Equal(crypto.PublicKey) bool }).Equal(other.Public)
}

func fromPrivate[Private crypto.PrivateKey](private Private, err error) (Key, error) {
	if err != nil {
		return Key{}, err
	}
	return Key{Private: private, Public: crypto.PrivateKey(private).(interface{ Public() crypto.PublicKey }).Public()}, nil
}

func fromPublic[Public crypto.PublicKey](public Public, err error) (Key, error) {
	key := Key{Public: public}
	if err == nil && key.Algorithm() == "" {
		err = fault.NotSupported("This type of key")
	}
	return key, err
}

// CurveNames lists the curves by OpenSSL's names.
func CurveNames() []string { return []string{"prime256v1", "secp224r1", "secp384r1", "secp521r1"} }

func curves() []elliptic.Curve {
	return []elliptic.Curve{elliptic.P256(), elliptic.P224(), elliptic.P384(), elliptic.P521()}
}

// CurveName returns OpenSSL's name for a curve.
func CurveName(curve elliptic.Curve) string { return CurveNames()[slices.Index(curves(), curve)] }

// FindCurve takes OpenSSL's name or NIST's.
func FindCurve(name string) (elliptic.Curve, error) {
	for _, curve := range curves() {
		if name == curve.Params().Name || name == CurveName(curve) {
			return curve, nil
		}
	}
	return nil, fault.Type("ERR_CRYPTO_INVALID_CURVE", "Invalid EC curve name")
}

// Generate makes a private key. bits is for RSA, and curve for EC.
func Generate(algorithm string, bits int, curve elliptic.Curve) (Key, error) {
	switch algorithm {
	case "rsa":
		if bits > maxModulusBits {
			return Key{}, fault.NotSupported(fmt.Sprintf("An RSA key of more than %d bits", maxModulusBits))
		}
		return fromPrivate(rsa.GenerateKey(rand.Reader, bits))
	case "ec":
		return fromPrivate(ecdsa.GenerateKey(curve, rand.Reader))
	case "ed25519":
		_, private, err := ed25519.GenerateKey(rand.Reader)
		return fromPrivate(private, err)
	}
	return fromPrivate(ecdh.X25519().GenerateKey(rand.Reader))
}

// Agree returns the Diffie-Hellman secret of k, a private key, and peer.
func (k Key) Agree(peer Key) ([]byte, error) {
	private, _ := k.Private.(*ecdh.PrivateKey)
	public, _ := peer.Public.(*ecdh.PublicKey)
	if own, ok := k.Private.(*ecdsa.PrivateKey); ok {
		private, _ = own.ECDH() // nil for a curve without ECDH
	}
	if theirs, ok := peer.Public.(*ecdsa.PublicKey); ok {
		public, _ = theirs.ECDH()
	}
	if private == nil || public == nil || private.Curve() != public.Curve() {
		return nil, fault.New("ERR_CRYPTO_INCOMPATIBLE_KEY", "Incompatible key types for Diffie-Hellman: "+k.Algorithm()+" and "+peer.Algorithm())
	}
	return private.ECDH(public)
}
