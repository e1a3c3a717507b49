package crypto

// The arithmetic behind DiffieHellman. Numbers come and go as Buffers.

import (
	"math/big"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/fault"
	"minijs/modules/crypto/internal/keys"
	"minijs/modules/crypto/internal/primes"
)

func (b *binder) bindGroups() {
	numberOrThrow := func(n *big.Int, err error) goja.Value {
		b.check(err)
		return b.Buffer(n.Bytes())
	}
	b.SetFunc(b.binding, "namedPrime", 1, func(call goja.FunctionCall) goja.Value {
		prime := primes.MODP(call.Argument(0).String())
		if prime == nil {
			b.check(fault.New("ERR_CRYPTO_UNKNOWN_DH_GROUP", "Unknown DH group"))
		}
		return b.Buffer(prime.Bytes())
	})
	// groupPrime(bits, generator)
	b.SetFunc(b.binding, "groupPrime", 2, func(call goja.FunctionCall) goja.Value {
		return numberOrThrow(keys.GeneratePrime(int(call.Argument(0).ToInteger()), call.Argument(1).ToInteger()))
	})
	// The rest take (prime, generator) first.
	define := func(name string, compute func(group keys.Group, call goja.FunctionCall) goja.Value) {
		b.SetFunc(b.binding, name, 2, func(call goja.FunctionCall) goja.Value {
			return compute(keys.Group{P: b.bigNumber(call.Argument(0), "prime"), G: b.bigNumber(call.Argument(1), "generator")}, call)
		})
	}
	define("groupFaults", func(group keys.Group, _ goja.FunctionCall) goja.Value { return engine.Int(group.Faults()) })
	define("drawPrivate", func(group keys.Group, _ goja.FunctionCall) goja.Value { return numberOrThrow(group.Draw()) })
	// raise(prime, generator, base, private)
	define("raise", func(group keys.Group, call goja.FunctionCall) goja.Value {
		return b.bufferOrThrow(group.Raise(b.bigNumber(call.Argument(2), "key"), b.bigNumber(call.Argument(3), "key")))
	})
}
