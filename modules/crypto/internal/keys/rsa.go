package keys

// RSA keys, and those that are for RSA-PSS alone (RFC 4055).

import (
	"crypto"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/asn1"
	"fmt"
	"math/big"

	"minijs/modules/crypto/internal/digest"
	"minijs/modules/crypto/internal/fault"
)

const (
	idRSA  = "1.2.840.113549.1.1.1"
	idMGF1 = "1.2.840.113549.1.1.8"
	// IDPSS names both the key and its signatures.
	IDPSS = "1.2.840.113549.1.1.10"

	usualExponent  = 65537
	minModulusBits = 512
)

// PSS is how an RSA-PSS key may sign. SaltLength is a minimum.
type PSS struct {
	Hash, MaskHash crypto.Hash
	SaltLength     int
}

type rsaPair struct {
	public  *rsa.PublicKey
	private *rsa.PrivateKey
	onlyPSS bool
	// pss is nil for a key that sets no limits.
	pss *PSS
}

func (p *rsaPair) Algorithm() string {
	if p.onlyPSS {
		return "rsa-pss"
	}
	return "rsa"
}

func (p *rsaPair) Details() Details {
	return Details{Modulus: p.public.N, Exponent: p.public.E, PSS: p.pss}
}

func (p *rsaPair) publicBytes() []byte  { return x509.MarshalPKCS1PublicKey(p.public) }
func (p *rsaPair) privateBytes() []byte { return x509.MarshalPKCS1PrivateKey(p.private) }

type pssParameters struct {
	Hash       pkix.AlgorithmIdentifier `asn1:"optional,explicit,tag:0"`
	Mask       pkix.AlgorithmIdentifier `asn1:"optional,explicit,tag:1"`
	SaltLength int                      `asn1:"optional,explicit,tag:2,default:20"`
}

func (p *rsaPair) identifier() pkix.AlgorithmIdentifier {
	if !p.onlyPSS {
		return identify(idRSA, asn1.NullRawValue)
	} else if p.pss == nil {
		return pkix.AlgorithmIdentifier{Algorithm: oid(IDPSS)}
	}
	parameters := pssParameters{SaltLength: p.pss.SaltLength}
	if p.pss.Hash != crypto.SHA1 { // DER leaves defaults out
		parameters.Hash = identify(digest.ID(p.pss.Hash), asn1.NullRawValue)
	}
	if p.pss.MaskHash != crypto.SHA1 {
		parameters.Mask = identify(idMGF1, identify(digest.ID(p.pss.MaskHash), asn1.NullRawValue))
	}
	return identify(IDPSS, parameters)
}

// ParsePSS reads the parameters of an RSA-PSS key or signature, which are nil if absent.
func ParsePSS(algorithm pkix.AlgorithmIdentifier) (*PSS, error) {
	if len(algorithm.Parameters.FullBytes) == 0 {
		return nil, nil
	}
	parameters, err := decode[pssParameters](algorithm.Parameters.FullBytes)
	pss := &PSS{Hash: crypto.SHA1, MaskHash: crypto.SHA1, SaltLength: parameters.SaltLength}
	if parameters.Hash.Algorithm != nil {
		pss.Hash = digest.ByID(parameters.Hash.Algorithm.String())
	}
	if parameters.Mask.Algorithm != nil {
		mask, _ := decode[pkix.AlgorithmIdentifier](parameters.Mask.Parameters.FullBytes) // or no hash is found
		pss.MaskHash = digest.ByID(mask.Algorithm.String())
	}
	if err != nil || pss.Hash == 0 || pss.MaskHash == 0 || pss.SaltLength < 0 {
		return nil, errMalformed
	}
	return pss, nil
}

func parseRSA(algorithm pkix.AlgorithmIdentifier, der []byte, isPrivate bool) (Pair, error) {
	pair := &rsaPair{onlyPSS: algorithm.Algorithm.String() == IDPSS}
	var err error
	if pair.onlyPSS {
		if pair.pss, err = ParsePSS(algorithm); err != nil {
			return nil, err
		}
	}
	if !isPrivate {
		pair.public, err = x509.ParsePKCS1PublicKey(der)
	} else if pair.private, err = x509.ParsePKCS1PrivateKey(der); err == nil {
		pair.public = &pair.private.PublicKey
	}
	return pair, err
}

// GenerateRSA makes a private key. pss may limit one that is onlyPSS.
func GenerateRSA(bits, exponent int, onlyPSS bool, pss *PSS) (Key, error) {
	switch {
	case bits > maxModulusBits:
		return Key{}, fault.NotSupported(fmt.Sprintf("An RSA key of more than %d bits", maxModulusBits))
	case bits < minModulusBits:
		return Key{}, fault.OpenSSL("ERR_OSSL_KEY_SIZE_TOO_SMALL", "1C8000AB", "Provider routines", "key size too small")
	case exponent < 3 || exponent%2 == 0:
		return Key{}, fault.OpenSSL("ERR_OSSL_RSA_PUB_EXPONENT_OUT_OF_RANGE", "020000B2", "rsa routines", "pub exponent out of range")
	case pss != nil && (digest.ID(pss.Hash) == "" || digest.ID(pss.MaskHash) == ""):
		return Key{}, fault.NotSupported("This hash in an RSA-PSS key")
	}
	for {
		private, err := rsa.GenerateKey(rand.Reader, bits)
		if err == nil && exponent != usualExponent {
			// The library knows one exponent, but its primes serve any that has an inverse.
			one, p, q := big.NewInt(1), private.Primes[0], private.Primes[1]
			d := new(big.Int).ModInverse(big.NewInt(int64(exponent)), new(big.Int).Mul(new(big.Int).Sub(p, one), new(big.Int).Sub(q, one)))
			if d == nil {
				continue
			}
			private, err = assembleRSA(rsa.PublicKey{N: private.N, E: exponent}, d, p, q)
		}
		if err != nil {
			return Key{}, err
		}
		return privateKey(&rsaPair{&private.PublicKey, private, onlyPSS, pss}, nil)
	}
}

func assembleRSA(public rsa.PublicKey, d, p, q *big.Int) (*rsa.PrivateKey, error) {
	private := &rsa.PrivateKey{PublicKey: public, D: d, Primes: []*big.Int{p, q}}
	private.Precompute()
	return private, private.Validate()
}

// settle applies the key's limits to a scheme.
func (p *rsaPair) settle(scheme *Scheme) error {
	if scheme.SaltLength == saltLongest {
		scheme.SaltLength = p.longestSalt(scheme.Hash)
	}
	if scheme.Padding == 0 {
		if scheme.Padding = PaddingPKCS1; p.onlyPSS {
			scheme.Padding = PaddingPSS
		}
	}
	if p.pss != nil && scheme.SaltLength == SaltUnset {
		scheme.SaltLength = p.pss.SaltLength
	} else if scheme.SaltLength == SaltAsLongAsDigest {
		scheme.SaltLength = scheme.Hash.Size()
	}
	switch {
	case scheme.Padding != PaddingPSS && (p.onlyPSS || scheme.Padding != PaddingPKCS1):
		return fault.OpenSSL("ERR_OSSL_ILLEGAL_OR_UNSUPPORTED_PADDING_MODE", "1C8000A5", "Provider routines", "illegal or unsupported padding mode")
	case scheme.Padding != PaddingPSS:
		return nil
	case scheme.SaltLength < saltUpToDigest && scheme.SaltLength != SaltUnset:
		return fault.OpenSSL("ERR_OSSL_INVALID_SALT_LENGTH", "1C800070", "Provider routines", "invalid salt length")
	case p.pss != nil && scheme.Hash != p.pss.Hash:
		return fault.OpenSSL("ERR_OSSL_DIGEST_NOT_ALLOWED", "1C8000AE", "Provider routines", "digest not allowed")
	case p.pss != nil && scheme.SaltLength < p.pss.SaltLength:
		return fault.OpenSSL("ERR_OSSL_PSS_SALTLEN_TOO_SMALL", "1C8000AC", "Provider routines", "pss saltlen too small")
	case p.pss != nil && p.pss.MaskHash != scheme.Hash:
		return fault.NotSupported("RSA-PSS with another hash for its mask")
	case scheme.SaltLength == 0:
		return fault.NotSupported("RSA-PSS without salt")
	}
	scheme.SaltLength = max(scheme.SaltLength, rsa.PSSSaltLengthAuto)
	return nil
}

// longestSalt is as in RFC 8017, 9.1.1.
func (p *rsaPair) longestSalt(hash crypto.Hash) int {
	return max((p.public.N.BitLen()+6)/8-hash.Size()-2, 0)
}

func (p *rsaPair) sign(scheme Scheme, hashed []byte) ([]byte, error) {
	if scheme.SaltLength == saltUpToDigest {
		scheme.SaltLength = min(scheme.Hash.Size(), p.longestSalt(scheme.Hash))
	}
	if err := p.settle(&scheme); err != nil {
		return nil, err
	} else if scheme.Padding != PaddingPSS {
		return rsa.SignPKCS1v15(nil, p.private, scheme.Hash, hashed)
	} else if scheme.SaltLength > p.public.Size() {
		return nil, tooLargeForKey() // the library would draw the whole salt first
	}
	return rsa.SignPSS(rand.Reader, p.private, scheme.Hash, hashed, &rsa.PSSOptions{SaltLength: scheme.SaltLength})
}

func (p *rsaPair) verify(scheme Scheme, hashed, signature []byte) (bool, error) {
	if err := p.settle(&scheme); err != nil {
		return false, err
	} else if scheme.Padding != PaddingPSS {
		return rsa.VerifyPKCS1v15(p.public, scheme.Hash, hashed, signature) == nil, nil
	}
	return rsa.VerifyPSS(p.public, scheme.Hash, hashed, signature, &rsa.PSSOptions{SaltLength: scheme.SaltLength}) == nil, nil
}
