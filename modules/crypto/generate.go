package crypto

// The Go side of generateKeyPair().

import (
	"cmp"
	"crypto"
	"math/big"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/digest"
	"minijs/modules/crypto/internal/fault"
	"minijs/modules/crypto/internal/keys"
)

func (b *binder) bindGeneration() {
	// generateKeyPair(algorithm, options) gives the private key. generate.js has checked the options' types.
	b.defineTask("generateKeyPair", 2, func(call goja.FunctionCall) task {
		generate := b.generator(call.Argument(0).String(), call.Argument(1))
		return func() (result, error) {
			key, err := generate()
			return func() goja.Value { return b.handle(key, nil) }, err
		}
	})
}

func (b *binder) generator(algorithm string, options goja.Value) func() (keys.Key, error) {
	integer := func(name string) int { return int(option(options, name).ToInteger()) }
	bits := integer("modulusLength")
	switch algorithm {
	case "rsa", "rsa-pss":
		exponent, pss := integer("publicExponent"), b.pssLimits(options)
		return func() (keys.Key, error) { return keys.GenerateRSA(bits, exponent, algorithm == "rsa-pss", pss) }
	case "dsa":
		divisorBits := integer("divisorLength")
		return func() (keys.Key, error) { return keys.GenerateDSA(bits, divisorBits) }
	case "ec":
		curve, explicit := b.findCurve(option(options, "namedCurve")), option(options, "explicit").ToBoolean()
		return func() (keys.Key, error) { return keys.GenerateEC(curve, explicit) }
	case "dh":
		group, primeBits := keys.Group{G: big.NewInt(int64(integer("generator")))}, integer("primeLength")
		if prime := option(options, "prime"); !engine.IsNullish(prime) {
			group.P = b.bigNumber(prime, "options.prime")
		}
		return func() (key keys.Key, err error) {
			if group.P == nil {
				if group.P, err = keys.GeneratePrime(primeBits, group.G.Int64()); err != nil {
					return key, err
				}
			}
			return keys.GenerateDH(group)
		}
	}
	return func() (keys.Key, error) { return keys.GenerateOctets(algorithm) }
}

// pssLimits is nil when the options set none. The defaults are those of RFC 8017.
func (b *binder) pssLimits(options goja.Value) *keys.PSS {
	hash, mask, salt := option(options, "hashAlgorithm"), option(options, "mgf1HashAlgorithm"), option(options, "saltLength")
	if goja.IsUndefined(hash) && goja.IsUndefined(mask) && goja.IsUndefined(salt) {
		return nil
	}
	pss := &keys.PSS{Hash: crypto.SHA1}
	if !goja.IsUndefined(hash) {
		pss.Hash = b.fixedHash(hash)
	}
	if !goja.IsUndefined(mask) {
		algorithm, _ := digest.Find(mask.String())
		if pss.MaskHash = algorithm.Hash; pss.MaskHash == 0 {
			b.check(fault.Type("ERR_CRYPTO_INVALID_DIGEST", "Invalid MGF1 digest: "+mask.String()))
		}
	}
	if pss.MaskHash, pss.SaltLength = cmp.Or(pss.MaskHash, pss.Hash), pss.Hash.Size(); !goja.IsUndefined(salt) {
		pss.SaltLength = int(salt.ToInteger())
	}
	return pss
}
