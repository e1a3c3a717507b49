package keys

// Diffie-Hellman modulo a prime (PKCS #3).

import (
	"crypto/rand"
	"crypto/x509/pkix"
	"math/big"

	"minijs/modules/crypto/internal/fault"
	"minijs/modules/crypto/internal/primes"
)

const (
	idDH         = "1.2.840.113549.1.3.1"
	minGroupBits = 512
	maxGroupBits = 10000
)

// A Group is a prime and a generator.
type Group struct{ P, G *big.Int }

func checkGroupSize(bits int) error {
	if bits < minGroupBits {
		return fault.OpenSSL("ERR_OSSL_DH_MODULUS_TOO_SMALL", "0280007E", "Diffie-Hellman routines", "modulus too small")
	} else if bits > maxGroupBits {
		return fault.OpenSSL("ERR_OSSL_DH_MODULUS_TOO_LARGE", "02800067", "Diffie-Hellman routines", "modulus too large")
	}
	return nil
}

// GeneratePrime finds a safe prime for a group. With the generator 2 or 5, that is a square.
func GeneratePrime(bits int, generator int64) (*big.Int, error) {
	if err := checkGroupSize(bits); err != nil {
		return nil, err
	}
	add := max(map[int64]int64{2: 24, 5: 60}[generator], 12)
	return primes.Generate(primes.Form{Bits: bits, Safe: true, Add: big.NewInt(add), Rem: big.NewInt(add - 1)})
}

// Faults is DiffieHellman's verifyError, a sum of the DH_ constants.
func (g Group) Faults() (faults int) {
	const notPrime, notSafe, unsuitableGenerator, tooSmall, tooLarge = 1, 2, 8, 128, 256
	if !between(1, g.G, g.highest()) {
		faults |= unsuitableGenerator
	}
	switch bits := g.P.BitLen(); {
	case bits > maxGroupBits:
		return faults | tooLarge
	case bits < minGroupBits:
		faults |= tooSmall
	}
	if !g.P.ProbablyPrime(0) {
		faults |= notPrime
	} else if !new(big.Int).Rsh(g.P, 1).ProbablyPrime(0) {
		faults |= notSafe
	}
	return faults
}

func (g Group) highest() *big.Int { return new(big.Int).Sub(g.P, big.NewInt(1)) }

// Draw picks a private number.
func (g Group) Draw() (*big.Int, error) {
	if err := checkGroupSize(g.P.BitLen()); err != nil {
		return nil, err
	}
	private, err := rand.Int(rand.Reader, new(big.Int).Rsh(g.P, 2))
	if err != nil {
		return nil, err
	}
	return private.Add(private, big.NewInt(2)), nil
}

// Raise returns base, the generator or a peer's public number, to a private power. It is as long as the prime.
func (g Group) Raise(base, private *big.Int) ([]byte, error) {
	if err := checkGroupSize(g.P.BitLen()); err != nil {
		return nil, err
	} else if base.BitLen() <= 1 {
		return nil, fault.Range("ERR_CRYPTO_INVALID_KEYLEN", "Supplied key is too small")
	} else if base.Cmp(g.highest()) >= 0 {
		return nil, fault.Range("ERR_CRYPTO_INVALID_KEYLEN", "Supplied key is too large")
	}
	power := new(big.Int).Exp(base, private, g.P)
	if !between(1, power, g.highest()) {
		return nil, failedDerivation()
	}
	return padded(power, g.P), nil
}

// parseNumber reads either half of a DH or DSA key.
func (g Group) parseNumber(der []byte, isPrivate bool) (public, private *big.Int, err error) {
	n, err := decode[*big.Int](der)
	if err != nil || g.P.BitLen() > maxGroupBits || !between(1, g.G, g.P) || !between(0, n, g.P) {
		return nil, nil, errMalformed
	} else if isPrivate {
		return new(big.Int).Exp(g.G, n, g.P), n, nil
	}
	return n, nil, nil
}

type dhPair struct {
	group           Group
	public, private *big.Int
}

func (*dhPair) Algorithm() string                      { return "dh" }
func (*dhPair) Details() Details                       { return Details{} }
func (p *dhPair) identifier() pkix.AlgorithmIdentifier { return identify(idDH, p.group) }
func (p *dhPair) publicBytes() []byte                  { return encode(p.public) }
func (p *dhPair) privateBytes() []byte                 { return encode(p.private) }

func parseDH(algorithm pkix.AlgorithmIdentifier, der []byte, isPrivate bool) (Pair, error) {
	group, err := decode[Group](algorithm.Parameters.FullBytes)
	if err != nil {
		return nil, err
	}
	public, private, err := group.parseNumber(der, isPrivate)
	return &dhPair{group, public, private}, err
}

// GenerateDH makes a private key.
func GenerateDH(group Group) (Key, error) {
	private, err := group.Draw()
	if err != nil {
		return Key{}, err
	}
	public, err := group.Raise(group.G, private)
	return privateKey(&dhPair{group, number(public), private}, err)
}

func (p *dhPair) agree(peer Pair) ([]byte, error) {
	other := peer.(*dhPair)
	if p.group.P.Cmp(other.group.P) != 0 || p.group.G.Cmp(other.group.G) != 0 {
		return nil, mismatchedParameters()
	}
	return p.group.Raise(other.public, p.private)
}
