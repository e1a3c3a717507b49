//nolint:staticcheck // the successors of ecdsa's fields and of elliptic's methods know only NIST's curves
package keys

// Keys on Weierstrass curves (SEC 1).

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509/pkix"
	"encoding/asn1"
	"math/big"
	"slices"

	"github.com/decred/dcrd/dcrec/secp256k1/v4"

	"minijs/modules/crypto/internal/fault"
)

const (
	idEC         = "1.2.840.10045.2.1"
	idPrimeField = "1.2.840.10045.1.1"
)

// A Curve is one that keys may be on.
type Curve struct {
	// Name is OpenSSL's.
	Name, id string
	get      func() elliptic.Curve
}

// Curves lists them all.
func Curves() []Curve {
	return []Curve{
		{"prime256v1", "1.2.840.10045.3.1.7", elliptic.P256},
		{"secp224r1", "1.3.132.0.33", elliptic.P224},
		{"secp256k1", "1.3.132.0.10", func() elliptic.Curve { return secp256k1.S256() }},
		{"secp384r1", "1.3.132.0.34", elliptic.P384},
		{"secp521r1", "1.3.132.0.35", elliptic.P521},
	}
}

// FindCurve takes OpenSSL's name or NIST's.
func FindCurve(name string) (Curve, error) {
	for _, curve := range Curves() {
		if name == curve.Name || name == curve.StandardName() {
			return curve, nil
		}
	}
	return Curve{}, fault.Type("ERR_CRYPTO_INVALID_CURVE", "Invalid EC curve name")
}

// StandardName is the name in a JWK, such as P-256.
func (c Curve) StandardName() string { return c.get().Params().Name }

// Bits is the size of the curve's field.
func (c Curve) Bits() int { return c.get().Params().BitSize }

func (c Curve) isKoblitz() bool { return c.Name == "secp256k1" }

// explicitCurve spells a curve out, in place of its name.
type explicitCurve struct {
	Version int
	Field   struct {
		Type  asn1.ObjectIdentifier
		Prime *big.Int
	}
	Equation struct{ A, B []byte }
	Base     []byte
	Order    *big.Int
	Cofactor int `asn1:"optional,default:0"`
}

func (c Curve) spelledOut() explicitCurve {
	params := c.get().Params()
	explicit := explicitCurve{Version: 1, Base: elliptic.Marshal(c.get(), params.Gx, params.Gy), Order: params.N, Cofactor: 1}
	a := new(big.Int)
	if !c.isKoblitz() {
		a.Sub(params.P, big.NewInt(3))
	}
	explicit.Field.Type, explicit.Field.Prime = oid(idPrimeField), params.P
	explicit.Equation.A, explicit.Equation.B = padded(a, params.P), padded(params.B, params.P)
	return explicit
}

// parseCurve takes an explicit curve only if it is one of ours.
func parseCurve(der []byte) (curve Curve, explicit bool, err error) {
	id, _ := decode[asn1.ObjectIdentifier](der)
	given, notExplicit := decode[explicitCurve](der)
	for _, curve := range Curves() {
		if id.String() == curve.id || notExplicit == nil && slices.Equal(encode(given), encode(curve.spelledOut())) {
			return curve, notExplicit == nil, nil
		}
	}
	return Curve{}, false, fault.NotSupported("This key's curve")
}

type ecPair struct {
	curve    Curve
	explicit bool
	public   *ecdsa.PublicKey
	private  *ecdsa.PrivateKey
}

func (*ecPair) Algorithm() string  { return "ec" }
func (p *ecPair) Details() Details { return Details{Curve: p.curve.Name} }

func (p *ecPair) identifier() pkix.AlgorithmIdentifier {
	if p.explicit {
		return identify(idEC, p.curve.spelledOut())
	}
	return identify(idEC, oid(p.curve.id))
}

func (p *ecPair) publicBytes() []byte {
	return elliptic.Marshal(p.public.Curve, p.public.X, p.public.Y)
}
func (p *ecPair) scalar() []byte { return padded(p.private.D, p.public.Params().N) }

type sec1Key struct {
	Version int
	Scalar  []byte
	Curve   asn1.RawValue  `asn1:"optional,explicit,tag:0"`
	Point   asn1.BitString `asn1:"optional,explicit,tag:1"`
}

func (p *ecPair) privateBytes() []byte {
	return encode(sec1Key{Version: 1, Scalar: p.scalar(), Point: bitString(p.publicBytes())})
}

// sec1 is privateBytes for a file of its own, which must name the curve.
func (p *ecPair) sec1() []byte {
	curve := asn1.RawValue{Class: asn1.ClassContextSpecific, IsCompound: true, Bytes: p.identifier().Parameters.FullBytes}
	return encode(sec1Key{Version: 1, Scalar: p.scalar(), Curve: curve, Point: bitString(p.publicBytes())})
}

func parseEC(algorithm pkix.AlgorithmIdentifier, der []byte, isPrivate bool) (Pair, error) {
	parameters, load := algorithm.Parameters.FullBytes, (*ecPair).loadPoint
	if isPrivate {
		key, err := decode[sec1Key](der)
		if err != nil {
			return nil, err
		}
		if der, load = key.Scalar, (*ecPair).loadScalar; parameters == nil {
			parameters = key.Curve.Bytes
		}
	}
	curve, explicit, err := parseCurve(parameters)
	if err != nil {
		return nil, err
	}
	return load(&ecPair{curve: curve, explicit: explicit}, der)
}

// ParsePoint takes a point in its compressed, uncompressed or hybrid form.
func ParsePoint(curve Curve, point []byte) (Key, error) {
	return publicKey((&ecPair{curve: curve}).loadPoint(point))
}

// Scalar is the bare private half of a key on a curve.
func (k Key) Scalar() []byte { return k.Pair.(*ecPair).scalar() }

// ParseScalar takes a bare private key.
func ParseScalar(curve Curve, scalar []byte) (Key, error) {
	return privateKey((&ecPair{curve: curve}).loadScalar(scalar))
}

func (p *ecPair) loadPoint(point []byte) (Pair, error) {
	if p.curve.isKoblitz() {
		public, err := secp256k1.ParsePubKey(point)
		if err != nil {
			return nil, err
		}
		p.public = public.ToECDSA()
		return p, nil
	}
	if len(point) > 0 && point[0] == 6+point[len(point)-1]&1 {
		point = slices.Concat([]byte{4}, point[1:])
	}
	p.public = &ecdsa.PublicKey{Curve: p.curve.get()}
	if p.public.X, p.public.Y = elliptic.Unmarshal(p.public.Curve, point); p.public.X == nil {
		p.public.X, p.public.Y = elliptic.UnmarshalCompressed(p.public.Curve, point)
	}
	if p.public.X == nil {
		return nil, errMalformed
	}
	return p, nil
}

func (p *ecPair) loadScalar(scalar []byte) (Pair, error) {
	p.private = &ecdsa.PrivateKey{PublicKey: ecdsa.PublicKey{Curve: p.curve.get()}, D: number(scalar)}
	if p.public = &p.private.PublicKey; !between(0, p.private.D, p.public.Params().N) {
		return nil, errMalformed
	}
	p.public.X, p.public.Y = p.public.ScalarBaseMult(p.scalar())
	return p, nil
}

// GenerateEC makes a private key, which if explicit is exported with its curve spelled out.
func GenerateEC(curve Curve, explicit bool) (Key, error) {
	private, err := ecdsa.GenerateKey(curve.get(), rand.Reader)
	if err != nil {
		return Key{}, err
	}
	return privateKey(&ecPair{curve, explicit, &private.PublicKey, private}, nil)
}

func (p *ecPair) agree(peer Pair) ([]byte, error) {
	other := peer.(*ecPair)
	if other.curve.id != p.curve.id {
		return nil, mismatchedParameters()
	}
	x, _ := p.public.ScalarMult(other.public.X, other.public.Y, p.scalar())
	return padded(x, p.public.Params().P), nil
}

func (p *ecPair) sign(scheme Scheme, hashed []byte) ([]byte, error) {
	r, s, err := ecdsa.Sign(rand.Reader, p.private, hashed)
	if err != nil {
		return nil, err
	}
	return scheme.join(r, s, p.public.Params().N), nil
}

func (p *ecPair) verify(scheme Scheme, hashed, signature []byte) (bool, error) {
	r, s, ok := scheme.split(signature, p.public.Params().N)
	return ok && ecdsa.Verify(p.public, hashed, r, s), nil
}
