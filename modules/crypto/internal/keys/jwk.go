package keys

// Keys as JSON.

import (
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rsa"
	"math/big"
	"slices"

	"minijs/modules/crypto/internal/fault"
)

// A JWK is a JSON Web Key whose numbers are not yet, or no longer, base64url.
type JWK struct {
	Type, Curve string
	Members     map[string][]byte
}

// JWK returns a public or private key's parts.
func (k Key) JWK() (JWK, error) {
	jwk := JWK{Type: "OKP", Members: map[string][]byte{}}
	members := jwk.Members
	switch public := k.Public.(type) {
	case *rsa.PublicKey:
		jwk.Type, members["n"], members["e"] = "RSA", public.N.Bytes(), big.NewInt(int64(public.E)).Bytes()
	case *ecdsa.PublicKey:
		point, err := public.Bytes()
		if jwk.Type, jwk.Curve = "EC", public.Params().Name; err != nil {
			return jwk, err
		}
		members["x"], members["y"] = point[1:1+len(point)/2], point[1+len(point)/2:]
	case ed25519.PublicKey:
		jwk.Curve, members["x"] = "Ed25519", public
	case *ecdh.PublicKey:
		jwk.Curve, members["x"] = "X25519", public.Bytes()
	}
	var err error
	switch private := k.Private.(type) {
	case *rsa.PrivateKey:
		members["d"], members["p"], members["q"] = private.D.Bytes(), private.Primes[0].Bytes(), private.Primes[1].Bytes()
		members["dp"], members["dq"], members["qi"] = private.Precomputed.Dp.Bytes(), private.Precomputed.Dq.Bytes(), private.Precomputed.Qinv.Bytes()
	case *ecdsa.PrivateKey:
		members["d"], err = private.Bytes()
	case ed25519.PrivateKey:
		members["d"] = private.Seed()
	case *ecdh.PrivateKey:
		members["d"] = private.Bytes()
	}
	return jwk, err
}

// Key builds the key, which is private when the JWK has a "d".
func (j JWK) Key() (Key, error) {
	build := j.octetKey
	switch j.Type {
	case "RSA":
		build = j.rsaKey
	case "EC":
		build = j.ecKey
	}
	key, err := build(j.Members["d"])
	if _, explained := err.(*fault.Error); err != nil && !explained { //nolint:errorlint // never wrapped
		err = j.invalid()
	}
	return key, err
}

func (j JWK) invalid() error {
	return fault.Type("ERR_CRYPTO_INVALID_JWK", "Invalid JWK "+j.Type+" key")
}

func (j JWK) rsaKey(secret []byte) (Key, error) {
	number := func(name string) *big.Int { return new(big.Int).SetBytes(j.Members[name]) }
	if number("e").BitLen() > 31 || number("n").Sign() == 0 || number("n").BitLen() > maxModulusBits {
		return Key{}, j.invalid()
	}
	public := rsa.PublicKey{N: number("n"), E: int(number("e").Int64())}
	if secret == nil {
		return fromPublic(&public, nil)
	}
	private := &rsa.PrivateKey{PublicKey: public, D: number("d"), Primes: []*big.Int{number("p"), number("q")}}
	private.Precompute()
	return fromPrivate(private, private.Validate())
}

func (j JWK) ecKey(secret []byte) (Key, error) {
	curve, err := FindCurve(j.Curve)
	if err != nil {
		return Key{}, err
	}
	// Some writers drop leading zeros.
	padded := func(number []byte) []byte {
		return append(make([]byte, max(0, (curve.Params().BitSize+7)/8-len(number))), number...)
	}
	if secret != nil {
		return fromPrivate(ecdsa.ParseRawPrivateKey(curve, padded(secret)))
	}
	return fromPublic(ecdsa.ParseUncompressedPublicKey(curve, slices.Concat([]byte{4}, padded(j.Members["x"]), padded(j.Members["y"]))))
}

func (j JWK) octetKey(secret []byte) (Key, error) {
	switch point := j.Members["x"]; {
	case j.Curve == "X25519" && secret != nil:
		return fromPrivate(ecdh.X25519().NewPrivateKey(secret))
	case j.Curve == "X25519":
		return fromPublic(ecdh.X25519().NewPublicKey(point))
	case j.Curve != "Ed25519":
		return Key{}, fault.NotSupported("The curve " + j.Curve)
	case len(secret) == ed25519.SeedSize:
		return fromPrivate(ed25519.NewKeyFromSeed(secret), nil)
	case secret == nil && len(point) == ed25519.PublicKeySize:
		return fromPublic(ed25519.PublicKey(point), nil)
	}
	return Key{}, j.invalid()
}
