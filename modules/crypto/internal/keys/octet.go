package keys

// Keys that are plain strings of bytes: Ed25519, Ed448, X25519 and X448 (RFC 8410).

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509/pkix"
	"slices"
	"strings"

	"github.com/cloudflare/circl/dh/x448"
	"github.com/cloudflare/circl/sign/ed448"
	"golang.org/x/crypto/curve25519"

	"minijs/modules/crypto/internal/fault"
)

type octetCurve struct {
	// name is the one in a JWK.
	name, id string
	// size is that of both halves of a key.
	size    int
	pointOf func(seed []byte) []byte
}

func octetCurves() []octetCurve {
	return []octetCurve{
		{"Ed25519", "1.3.101.112", ed25519.SeedSize, func(seed []byte) []byte { return ed25519.NewKeyFromSeed(seed)[len(seed):] }},
		{"Ed448", "1.3.101.113", ed448.SeedSize, func(seed []byte) []byte { return ed448.NewKeyFromSeed(seed)[len(seed):] }},
		{"X25519", "1.3.101.110", curve25519.ScalarSize, func(seed []byte) []byte {
			point, _ := curve25519.X25519(seed, curve25519.Basepoint) // fails only for other points
			return point
		}},
		{"X448", "1.3.101.111", x448.Size, func(seed []byte) []byte {
			var point x448.Key
			x448.KeyGen(&point, (*x448.Key)(seed))
			return point[:]
		}},
	}
}

// findOctetCurve takes a name, in any case, or an object identifier.
func findOctetCurve(name string) (octetCurve, error) {
	for _, curve := range octetCurves() {
		if strings.EqualFold(name, curve.name) || name == curve.id {
			return curve, nil
		}
	}
	return octetCurve{}, fault.NotSupported("The key type " + name)
}

type octetPair struct {
	octetCurve
	point, seed []byte
}

func (c octetCurve) load(data []byte, isPrivate bool) (Pair, error) {
	if len(data) != c.size {
		return nil, errMalformed
	} else if isPrivate {
		return &octetPair{c, c.pointOf(data), data}, nil
	}
	return &octetPair{c, data, nil}, nil
}

func (p *octetPair) Algorithm() string    { return strings.ToLower(p.name) }
func (*octetPair) Details() Details       { return Details{} }
func (p *octetPair) publicBytes() []byte  { return p.point }
func (p *octetPair) privateBytes() []byte { return encode(p.seed) }

func (p *octetPair) identifier() pkix.AlgorithmIdentifier {
	return pkix.AlgorithmIdentifier{Algorithm: oid(p.id)}
}

func parseOctets(algorithm pkix.AlgorithmIdentifier, data []byte, isPrivate bool) (Pair, error) {
	curve, err := findOctetCurve(algorithm.Algorithm.String())
	if err == nil && isPrivate {
		data, err = decode[[]byte](data)
	}
	if err != nil {
		return nil, err
	}
	return curve.load(data, isPrivate)
}

// GenerateOctets makes a private key of the named algorithm.
func GenerateOctets(algorithm string) (Key, error) {
	curve, err := findOctetCurve(algorithm)
	if err != nil {
		return Key{}, err
	}
	seed := make([]byte, curve.size)
	rand.Read(seed)
	return privateKey(curve.load(seed, true))
}

func (p *octetPair) agree(peer Pair) ([]byte, error) {
	if p.name == "X25519" {
		if secret, err := curve25519.X25519(p.seed, peer.publicBytes()); err == nil {
			return secret, nil
		}
	} else if secret := new(x448.Key); x448.Shared(secret, (*x448.Key)(p.seed), (*x448.Key)(peer.publicBytes())) {
		return secret[:], nil
	}
	return nil, failedDerivation()
}

func (p *octetPair) sign(scheme Scheme, message []byte) ([]byte, error) {
	if p.name == "Ed448" {
		return ed448.Sign(slices.Concat(p.seed, p.point), message, scheme.Context), nil
	}
	return ed25519.PrivateKey(slices.Concat(p.seed, p.point)).Sign(nil, message, &ed25519.Options{Context: scheme.Context})
}

func (p *octetPair) verify(scheme Scheme, message, signature []byte) (bool, error) {
	if p.name == "Ed448" {
		return ed448.Verify(p.point, message, signature, scheme.Context), nil
	}
	return ed25519.VerifyWithOptions(p.point, message, signature, &ed25519.Options{Context: scheme.Context}) == nil, nil
}
