package keys

// DSA keys.

import (
	"crypto/dsa" //nolint:staticcheck // old, but Node offers it
	"crypto/rand"
	"crypto/x509/pkix"
	"fmt"
	"math/big"

	"minijs/modules/crypto/internal/fault"
)

const idDSA = "1.2.840.10040.4.1"

// A dsaPair's X is nil in a public key.
type dsaPair struct{ dsa.PrivateKey }

func (*dsaPair) Algorithm() string                      { return "dsa" }
func (p *dsaPair) identifier() pkix.AlgorithmIdentifier { return identify(idDSA, p.Parameters) }
func (p *dsaPair) publicBytes() []byte                  { return encode(p.Y) }
func (p *dsaPair) privateBytes() []byte                 { return encode(p.X) }

func (p *dsaPair) Details() Details {
	return Details{Modulus: p.P, DivisorBits: p.Q.BitLen()}
}

func parseDSA(algorithm pkix.AlgorithmIdentifier, der []byte, isPrivate bool) (Pair, error) {
	parameters, err := decode[dsa.Parameters](algorithm.Parameters.FullBytes)
	if err != nil || !between(1, parameters.Q, parameters.P) {
		return nil, errMalformed
	}
	public, private, err := Group{parameters.P, parameters.G}.parseNumber(der, isPrivate)
	return &dsaPair{dsa.PrivateKey{PublicKey: dsa.PublicKey{Parameters: parameters, Y: public}, X: private}}, err
}

// parseTraditionalDSA reads OpenSSL's "DSA PRIVATE KEY".
func parseTraditionalDSA(der []byte) (Pair, error) {
	key, err := decode[struct{ Version, P, Q, G, Y, X *big.Int }](der)
	if err != nil {
		return nil, err
	}
	return parseDSA(identify(idDSA, dsa.Parameters{P: key.P, Q: key.Q, G: key.G}), encode(key.X), true)
}

// GenerateDSA makes a private key, in the sizes of FIPS 186-3. divisorBits may be 0.
func GenerateDSA(bits, divisorBits int) (Key, error) {
	sizes, ok := map[[2]int]dsa.ParameterSizes{
		{1024, 0}: dsa.L1024N160, {1024, 160}: dsa.L1024N160, {2048, 0}: dsa.L2048N224, {2048, 224}: dsa.L2048N224,
		{2048, 256}: dsa.L2048N256, {3072, 0}: dsa.L3072N256, {3072, 256}: dsa.L3072N256,
	}[[2]int{bits, divisorBits}]
	if !ok {
		return Key{}, fault.NotSupported(fmt.Sprintf("A DSA key of %d bits with this divisorLength", bits))
	}
	pair := &dsaPair{}
	if err := dsa.GenerateParameters(&pair.Parameters, rand.Reader, sizes); err != nil {
		return Key{}, err
	}
	return privateKey(pair, dsa.GenerateKey(&pair.PrivateKey, rand.Reader))
}

// truncate is left to the caller by crypto/dsa.
func (p *dsaPair) truncate(hashed []byte) []byte { return hashed[:min(len(hashed), p.Q.BitLen()/8)] }

func (p *dsaPair) sign(scheme Scheme, hashed []byte) ([]byte, error) {
	if !p.Q.ProbablyPrime(0) {
		return nil, dsa.ErrInvalidPublicKey
	}
	r, s, err := dsa.Sign(rand.Reader, &p.PrivateKey, p.truncate(hashed))
	if err != nil {
		return nil, err
	}
	return scheme.join(r, s, p.Q), nil
}

func (p *dsaPair) verify(scheme Scheme, hashed, signature []byte) (bool, error) {
	r, s, ok := scheme.split(signature, p.Q)
	return ok && dsa.Verify(&p.PublicKey, p.truncate(hashed), r, s), nil
}
