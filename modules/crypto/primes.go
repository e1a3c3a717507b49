package crypto

// generatePrime and checkPrime.

import (
	"crypto/rand"
	"math"
	"math/big"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// usualChecks is the rounds of Miller-Rabin that precede big.Int's Baillie-PSW test.
const usualChecks = 20

func (b *binder) bindPrimes() {
	b.defineTask("generatePrime", 2, func(call goja.FunctionCall) task {
		bits, options := int(b.Errors.CheckInteger(call.Argument(0), "size", 1, math.MaxInt32)), b.optionsAt(call, 1)
		for _, name := range []string{"safe", "add", "rem"} {
			if option(options, name).ToBoolean() {
				panic(b.Errors.NotSupported("The " + name + " option of generatePrime"))
			}
		}
		asBigInt := option(options, "bigint").ToBoolean()
		return func() (result, error) {
			prime, err := rand.Prime(rand.Reader, bits)
			return func() goja.Value {
				if asBigInt {
					return b.VM.ToValue(prime)
				}
				return b.VM.ToValue(b.VM.NewArrayBuffer(prime.Bytes()))
			}, err
		}
	})
	b.defineTask("checkPrime", 2, func(call goja.FunctionCall) task {
		candidate, checks := b.candidate(call.Argument(0)), int64(0)
		if given := option(b.optionsAt(call, 1), "checks"); !goja.IsUndefined(given) {
			checks = b.Errors.CheckInteger(given, "options.checks", 0, math.MaxInt32)
		}
		return func() (result, error) {
			isPrime := candidate.ProbablyPrime(int(max(checks, usualChecks)))
			return func() goja.Value { return engine.Bool(isPrime) }, nil
		}
	})
}

func (b *binder) candidate(v goja.Value) *big.Int {
	if data, ok := engine.Bytes(v); ok {
		return new(big.Int).SetBytes(data)
	}
	if !goja.IsBigInt(v) {
		panic(b.Errors.InvalidArgType("candidate", v, "ArrayBuffer", "TypedArray", "Buffer", "DataView", "bigint"))
	}
	number := v.Export().(*big.Int)
	if number.Sign() < 0 {
		panic(b.Errors.OutOfRange("candidate", ">= 0", v))
	}
	return number
}
