package primes

import (
	"math/big"
	"testing"
)

func TestPrimesHaveTheirForm(t *testing.T) {
	for _, bits := range []int{12, 32, 33, 128} {
		form := Form{Bits: bits, Safe: true, Add: big.NewInt(24), Rem: big.NewInt(23)}
		prime, err := Generate(form)
		if err != nil {
			t.Fatal(err)
		}
		if prime.BitLen() != bits || !prime.ProbablyPrime(1) || !new(big.Int).Rsh(prime, 1).ProbablyPrime(1) ||
			new(big.Int).Mod(prime, form.Add).Cmp(form.Rem) != 0 {
			t.Errorf("%v is not of the form %+v", prime, form)
		}
	}
}

func TestAFormWithoutPrimesIsAnError(t *testing.T) {
	if prime, err := Generate(Form{Bits: 8, Add: big.NewInt(6), Rem: big.NewInt(3)}); err == nil {
		t.Errorf("got %v", prime)
	}
}
