package primes

// The MODP groups of RFC 2409 and RFC 3526.

import (
	"math/big"
	"strings"
)

// MODP returns a group's prime, or nil. The RFCs define each from the digits of
// pi, as 2^n - 2^(n-64) - 1 + 2^64 * (floor(2^(n-130) * pi) + offset).
func MODP(name string) *big.Int {
	group, ok := map[string]struct {
		bits   uint
		offset int64
	}{
		"modp1": {768, 149686}, "modp2": {1024, 129093}, "modp5": {1536, 741804}, "modp14": {2048, 124476},
		"modp15": {3072, 1690314}, "modp16": {4096, 240904}, "modp17": {6144, 929484}, "modp18": {8192, 4743158},
	}[strings.ToLower(name)]
	if !ok {
		return nil
	}
	prime := scaledPi(group.bits - 130)
	prime.Add(prime, big.NewInt(group.offset)).Lsh(prime, 64)
	return prime.Add(prime, powerOfTwo(group.bits)).Sub(prime, powerOfTwo(group.bits-64)).Sub(prime, big.NewInt(1))
}

func powerOfTwo(exponent uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), exponent) }

// scaledPi is floor(2^bits * pi), by Machin's formula: pi = 16 arccot 5 - 4 arccot 239.
func scaledPi(bits uint) *big.Int {
	const guardBits = 64
	arccot := func(x int64, scale uint) *big.Int {
		sum, power := new(big.Int), new(big.Int).Quo(powerOfTwo(scale), big.NewInt(x))
		for n := int64(1); power.Sign() != 0; n += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(n)))
			power.Quo(power, big.NewInt(-x*x))
		}
		return sum
	}
	pi := arccot(5, bits+guardBits+4)
	return pi.Sub(pi, arccot(239, bits+guardBits+2)).Rsh(pi, guardBits)
}
