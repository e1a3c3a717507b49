package keys

// Keys as JSON.

import (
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
	members := map[string][]byte{}
	switch pair := k.Pair.(type) {
	case *rsaPair:
		if pair.onlyPSS {
			break
		}
		members["n"], members["e"] = pair.public.N.Bytes(), big.NewInt(int64(pair.public.E)).Bytes()
		if private := pair.private; k.Private {
			members["d"], members["p"], members["q"] = private.D.Bytes(), private.Primes[0].Bytes(), private.Primes[1].Bytes()
			members["dp"], members["dq"], members["qi"] = private.Precomputed.Dp.Bytes(), private.Precomputed.Dq.Bytes(), private.Precomputed.Qinv.Bytes()
		}
		return JWK{"RSA", "", members}, nil
	case *ecPair:
		if pair.curve.Name == "secp224r1" {
			return JWK{}, fault.New("ERR_CRYPTO_JWK_UNSUPPORTED_CURVE", "Unsupported JWK EC curve: secp224r1.")
		}
		point := pair.publicBytes()[1:]
		if members["x"], members["y"] = point[:len(point)/2], point[len(point)/2:]; k.Private {
			members["d"] = pair.scalar()
		}
		return JWK{"EC", pair.curve.StandardName(), members}, nil
	case *octetPair:
		if members["x"] = pair.point; k.Private {
			members["d"] = pair.seed
		}
		return JWK{"OKP", pair.name, members}, nil
	}
	return JWK{}, fault.New("ERR_CRYPTO_JWK_UNSUPPORTED_KEY_TYPE", "Unsupported JWK Key Type.")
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
	n, e := number(j.Members["n"]), number(j.Members["e"])
	if e.BitLen() > 31 || n.Sign() == 0 || n.BitLen() > maxModulusBits {
		return Key{}, j.invalid()
	}
	public := rsa.PublicKey{N: n, E: int(e.Int64())}
	if secret == nil {
		return publicKey(&rsaPair{public: &public}, nil)
	}
	private, err := assembleRSA(public, number(secret), number(j.Members["p"]), number(j.Members["q"]))
	return privateKey(&rsaPair{public: &public, private: private}, err)
}

func (j JWK) ecKey(secret []byte) (Key, error) {
	curve, err := FindCurve(j.Curve)
	if err != nil {
		return Key{}, err
	} else if secret != nil {
		return ParseScalar(curve, secret)
	}
	// Some writers drop leading zeros.
	widened := func(name string) []byte {
		return append(make([]byte, max(0, (curve.Bits()+7)/8-len(j.Members[name]))), j.Members[name]...)
	}
	return ParsePoint(curve, slices.Concat([]byte{4}, widened("x"), widened("y")))
}

func (j JWK) octetKey(secret []byte) (Key, error) {
	curve, err := findOctetCurve(j.Curve)
	if err != nil {
		return Key{}, err
	} else if secret != nil {
		return privateKey(curve.load(secret, true))
	}
	return publicKey(curve.load(j.Members["x"], false))
}
