package crypto

// The Go side of hashes and HMACs.

import (
	"crypto"
	"crypto/hmac"
	"crypto/subtle"
	"fmt"
	"hash"
	"math"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/digest"
	"minijs/modules/crypto/internal/fault"
	"minijs/modules/internal/codec"
)

// hashing is the state behind Hash, Hmac, Sign and Verify.
type hashing struct {
	hash.Hash
	algorithm digest.Algorithm
}

func (b *binder) bindHashes() {
	class := engine.NewClass[hashing](b.Engine)
	wrap := func(state hashing) goja.Value {
		object, h := class.New()
		*h = state
		return object
	}
	// startHash(algorithm, options)
	b.SetFunc(b.binding, "startHash", 2, func(call goja.FunctionCall) goja.Value {
		return wrap(b.startHash(b.findHash(call.Argument(0)), call.Argument(1)))
	})
	// startHmac(algorithm, key, keyEncoding)
	b.SetFunc(b.binding, "startHmac", 3, func(call goja.FunctionCall) goja.Value {
		b.Errors.CheckString(call.Argument(0), "hmac")
		key := b.secret(call.Argument(1), call.Argument(2), "key")
		return wrap(hashing{Hash: hmac.New(b.fixedHash(call.Argument(0)).New, key)})
	})
	class.Method("update", 2, func(h *hashing, call goja.FunctionCall) goja.Value {
		h.Write(b.chunk(call.Argument(0), call.Argument(1), "data"))
		return nil
	})
	class.Method("digest", 1, func(h *hashing, call goja.FunctionCall) goja.Value {
		return b.output(h.Sum(nil), call.Argument(0))
	})
	class.Method("copy", 1, func(h *hashing, call goja.FunctionCall) goja.Value {
		twin := b.startHash(h.algorithm, call.Argument(0))
		b.check(digest.CopyState(twin.Hash, h.Hash))
		return wrap(twin)
	})

	b.SetFunc(b.binding, "hash", 3, b.hashAtOnce)
	b.defineTask("digest", 2, func(call goja.FunctionCall) task {
		state, data := b.fixedHash(call.Argument(0)).New(), b.snapshot(call.Argument(1), "data")
		return func() (result, error) {
			state.Write(data)
			return b.buffered(state.Sum(nil), nil)
		}
	})
	b.SetFunc(b.binding, "checkDigest", 1, func(call goja.FunctionCall) goja.Value {
		if algorithm, _ := digest.Find(b.Errors.CheckString(call.Argument(0), "algorithm")); algorithm.Hash == 0 {
			b.check(fault.Type("ERR_CRYPTO_INVALID_DIGEST", "Invalid digest"))
		}
		return nil
	})
	b.SetFunc(b.binding, "getHashes", 0, func(goja.FunctionCall) goja.Value { return b.StringArray(digest.Names()) })
	b.SetFunc(b.binding, "timingSafeEqual", 2, b.timingSafeEqual)
}

func (b *binder) findHash(name goja.Value) digest.Algorithm {
	algorithm, ok := digest.Find(b.Errors.CheckString(name, "algorithm"))
	if !ok {
		b.check(fault.New("", "Digest method not supported"))
	}
	return algorithm
}

// fixedHash finds a hash with one output length, as HMAC and signatures need.
func (b *binder) fixedHash(name goja.Value) crypto.Hash {
	algorithm, _ := digest.Find(b.Errors.CheckString(name, "digest"))
	if algorithm.Hash == 0 {
		b.check(fault.Type("ERR_CRYPTO_INVALID_DIGEST", "Invalid digest: "+name.String()))
	}
	return algorithm.Hash
}

func (b *binder) outputLength(algorithm digest.Algorithm, options goja.Value) (size int, allowed bool) {
	size = algorithm.DefaultSize()
	if asked := option(options, "outputLength"); !goja.IsUndefined(asked) {
		size = int(b.Errors.CheckInteger(asked, "options.outputLength", 0, math.MaxUint32))
	} else if algorithm.Hash == 0 && b.Options.Warnings.PendingDeprecation {
		b.Deprecate("Creating SHAKE128/256 digests without an explicit options.outputLength is deprecated.", "DEP0198")
	}
	return size, algorithm.Hash == 0 || size == algorithm.Hash.Size()
}

func (b *binder) startHash(algorithm digest.Algorithm, options goja.Value) hashing {
	size, allowed := b.outputLength(algorithm, options)
	if !allowed {
		b.check(fault.OpenSSL("ERR_OSSL_EVP_NOT_XOF_OR_INVALID_LENGTH", "030000B2", "digital envelope routines", "not XOF or invalid length"))
	}
	return hashing{algorithm.New(size), algorithm}
}

// hashAtOnce is crypto.hash(algorithm, data, encoding or options).
func (b *binder) hashAtOnce(call goja.FunctionCall) goja.Value {
	name, options := b.Errors.CheckString(call.Argument(0), "algorithm"), call.Argument(2)
	data := b.chunk(call.Argument(1), nil, "input")
	encoding := options
	if _, isObject := options.(*goja.Object); isObject {
		encoding = option(options, "outputEncoding")
	}
	if goja.IsUndefined(encoding) {
		encoding = engine.String("hex")
	}
	if _, known := codec.ParseValue(encoding); !known && !strings.EqualFold(b.Errors.CheckString(encoding, "outputEncoding"), "buffer") {
		panic(b.Errors.InvalidArgValue(engine.TypeError, "outputEncoding", encoding, "is invalid"))
	}
	algorithm, ok := digest.Find(name)
	if !ok {
		b.check(fault.New("ERR_OSSL_EVP_UNSUPPORTED", "Digest method "+name+" is not supported"))
	}
	size, allowed := b.outputLength(algorithm, options)
	if !allowed {
		b.check(fault.New("", fmt.Sprintf("Output length %d is invalid for %s, which does not support XOF", size, name)))
	}
	state := algorithm.New(size)
	state.Write(data)
	return b.output(state.Sum(nil), encoding)
}

func (b *binder) timingSafeEqual(call goja.FunctionCall) goja.Value {
	var sides [2][]byte
	for at, name := range [...]string{"buf1", "buf2"} {
		var ok bool
		if sides[at], ok = engine.Bytes(call.Argument(at)); !ok {
			b.check(fault.Type("ERR_INVALID_ARG_TYPE", `The "`+name+`" argument must be an instance of ArrayBuffer, Buffer, TypedArray, or DataView.`))
		}
	}
	if len(sides[0]) != len(sides[1]) {
		b.check(fault.Range("ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH", "Input buffers must have the same byte length"))
	}
	return engine.Bool(subtle.ConstantTimeCompare(sides[0], sides[1]) == 1)
}
