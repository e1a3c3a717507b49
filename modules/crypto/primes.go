package crypto

// generatePrime and checkPrime.

import (
	"fmt"
	"math"
	"math/big"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/fault"
	"minijs/modules/crypto/internal/primes"
)

const (
	// maxPrimeBits is far past what could be found in a day.
	maxPrimeBits = 1 << 16
	// maxNumberSize is OpenSSL's limit, in bytes.
	maxNumberSize = 1<<26 - 8
)

func (b *binder) bindPrimes() {
	b.defineTask("generatePrime", 2, func(call goja.FunctionCall) task {
		bits, options := int(b.Errors.CheckInteger(call.Argument(0), "size", 1, math.MaxInt32)), b.optionsAt(call, 1)
		form, asBigInt := b.primeForm(bits, options), b.flag(options, "bigint")
		return func() (result, error) {
			prime, err := primes.Generate(form)
			return func() goja.Value {
				if asBigInt {
					return b.VM.ToValue(prime)
				}
				return b.VM.ToValue(b.VM.NewArrayBuffer(prime.Bytes()))
			}, err
		}
	})
	b.defineTask("checkPrime", 2, func(call goja.FunctionCall) task {
		candidate, checks := b.bigNumber(call.Argument(0), "candidate"), int64(0)
		if given := option(b.optionsAt(call, 1), "checks"); !goja.IsUndefined(given) {
			checks = b.Errors.CheckInteger(given, "options.checks", 0, math.MaxInt32)
		}
		return func() (result, error) {
			isPrime := candidate.ProbablyPrime(int(max(checks, primes.Checks)))
			return func() goja.Value { return engine.Bool(isPrime) }, nil
		}
	})
}

func (b *binder) flag(options goja.Value, name string) bool {
	value := option(options, name)
	if !goja.IsUndefined(value) {
		b.Errors.CheckBoolean(value, "options."+name)
	}
	return value.ToBoolean()
}

func (b *binder) primeForm(bits int, options goja.Value) primes.Form {
	form := primes.Form{Bits: bits, Safe: b.flag(options, "safe"), Rem: big.NewInt(1)}
	if form.Safe {
		form.Rem.SetInt64(3)
	}
	if add := option(options, "add"); !goja.IsUndefined(add) {
		form.Add = b.bigNumber(add, "options.add")
	}
	if rem := option(options, "rem"); !goja.IsUndefined(rem) {
		if form.Rem = b.bigNumber(rem, "options.rem"); form.Add != nil && form.Rem.Cmp(form.Add) >= 0 {
			b.check(fault.Range("ERR_OUT_OF_RANGE", "invalid options.rem"))
		}
	}
	if form.Add != nil && (form.Add.Sign() == 0 || form.Add.BitLen() > bits) {
		b.check(fault.Range("ERR_OUT_OF_RANGE", "invalid options.add"))
	} else if bits > maxPrimeBits {
		b.check(fault.NotSupported(fmt.Sprintf("A prime of more than %d bits", maxPrimeBits)))
	}
	return form
}

func (b *binder) bigNumber(v goja.Value, name string) *big.Int {
	if data, ok := engine.Bytes(v); ok {
		if len(data) > maxNumberSize {
			b.check(fault.OpenSSL("ERR_OSSL_BN_BIGNUM_TOO_LONG", "01800072", "bignum routines", "bignum too long"))
		}
		return new(big.Int).SetBytes(data)
	}
	if !goja.IsBigInt(v) {
		panic(b.Errors.InvalidArgType(name, v, "ArrayBuffer", "TypedArray", "Buffer", "DataView", "bigint"))
	}
	number := v.Export().(*big.Int)
	if number.Sign() < 0 {
		panic(b.Errors.OutOfRange(name, ">= 0", v))
	}
	return number
}
