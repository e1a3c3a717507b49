// Package primes finds primes of a given form, and has the well-known ones of Diffie-Hellman.
package primes

import (
	"crypto/rand"
	"errors"
	"math/big"
	"sync"
)

// Checks is the rounds of Miller-Rabin that precede big.Int's Baillie-PSW test.
const Checks = 20

// A Form is what is asked of a prime p.
type Form struct {
	Bits int
	// Safe means that (p-1)/2 is prime too.
	Safe bool
	// Add, when set, means that p % Add is Rem.
	Add, Rem *big.Int
}

// sievePrimes rule out most candidates at the cost of an addition.
var sievePrimes = sync.OnceValue(func() (found []uint64) {
	var composite [1 << 15]bool
	for n := 3; n < len(composite); n += 2 {
		if !composite[n] {
			found = append(found, uint64(n))
			for multiple := n * n; multiple < len(composite); multiple += n {
				composite[multiple] = true
			}
		}
	}
	return found
})

// Generate draws a random prime. It fails for a form that has none, or next to none.
func Generate(form Form) (*big.Int, error) {
	if form.Add == nil && !form.Safe {
		return rand.Prime(rand.Reader, form.Bits)
	}
	if form.Add == nil {
		form.Add, form.Rem = big.NewInt(4), big.NewInt(3)
	}
	lowest := new(big.Int).Lsh(big.NewInt(1), uint(form.Bits-1))
	for range 1000 + form.Bits {
		start, err := rand.Int(rand.Reader, lowest)
		if err != nil {
			return nil, err
		}
		start.Add(start, lowest).Sub(start, new(big.Int).Mod(start, form.Add)).Add(start, form.Rem)
		if prime := form.search(start); prime != nil {
			return prime, nil
		}
	}
	return nil, errors.New("found no prime of that form")
}

// search tries a run of candidates, Add apart.
func (f Form) search(start *big.Int) *big.Int {
	ruledOut := make([]bool, 32*f.Bits)
	if f.Bits > 32 { // or a candidate might be one of the small primes
		for _, small := range sievePrimes() {
			modulus := new(big.Int).SetUint64(small)
			residue, step := new(big.Int).Mod(start, modulus).Uint64(), new(big.Int).Mod(f.Add, modulus).Uint64()
			for i := range ruledOut {
				ruledOut[i] = ruledOut[i] || residue == 0 || f.Safe && residue == 1
				if residue += step; residue >= small {
					residue -= small
				}
			}
		}
	}
	candidate := start
	for _, skip := range ruledOut {
		if !skip && candidate.BitLen() == f.Bits && candidate.ProbablyPrime(0) &&
			(!f.Safe || new(big.Int).Rsh(candidate, 1).ProbablyPrime(Checks)) && candidate.ProbablyPrime(Checks) {
			return candidate
		}
		candidate.Add(candidate, f.Add)
	}
	return nil
}
