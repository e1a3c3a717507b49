package crypto

// Key derivation: pbkdf2, hkdf, scrypt and argon2.

import (
	"bytes"
	"crypto/hkdf"
	"crypto/pbkdf2"
	"fmt"
	"math"
	"math/bits"

	"github.com/dop251/goja"
	"golang.org/x/crypto/argon2"
	"golang.org/x/crypto/scrypt"

	"minijs/host/engine"
	"minijs/host/errcode"
	"minijs/modules/crypto/internal/fault"
)

const maxHKDFInfo = 1024

func (b *binder) bindDerivation() {
	b.defineTask("pbkdf2", 5, b.pbkdf2)
	b.defineTask("hkdf", 5, b.hkdf)
	b.defineTask("scrypt", 4, b.scrypt)
	b.defineTask("argon2", 2, b.argon2)
}

// pbkdf2 takes (password, salt, iterations, keylen, digest).
func (b *binder) pbkdf2(call goja.FunctionCall) task {
	b.Errors.CheckString(call.Argument(4), "digest")
	password, salt := b.snapshot(call.Argument(0), "password"), b.snapshot(call.Argument(1), "salt")
	iterations := int(b.Errors.CheckInteger(call.Argument(2), "iterations", 1, math.MaxInt32))
	size := int(b.Errors.CheckInteger(call.Argument(3), "keylen", 0, math.MaxInt32))
	hash := b.fixedHash(call.Argument(4))
	return func() (result, error) {
		if size == 0 {
			return b.buffered(nil, nil)
		}
		return b.buffered(pbkdf2.Key(hash.New, string(password), salt, iterations, size))
	}
}

// hkdf takes (digest, ikm, salt, info, length).
func (b *binder) hkdf(call goja.FunctionCall) task {
	b.Errors.CheckString(call.Argument(0), "digest")
	secret := bytes.Clone(b.secret(call.Argument(1), nil, "ikm"))
	salt, info := b.snapshot(call.Argument(2), "salt"), b.snapshot(call.Argument(3), "info")
	size := int(b.Errors.CheckInteger(call.Argument(4), "length", 0, errcode.MaxSafeInteger))
	if len(info) > maxHKDFInfo {
		panic(b.Errors.OutOfRange("info", fmt.Sprintf("must not contain more than %d bytes", maxHKDFInfo), engine.Int(len(info))))
	}
	hash := b.fixedHash(call.Argument(0))
	if size > 255*hash.Size() {
		b.check(fault.Range("ERR_CRYPTO_INVALID_KEYLEN", "Invalid key length"))
	}
	return func() (result, error) {
		key, err := hkdf.Key(hash.New, secret, salt, string(info), size)
		return func() goja.Value { return b.VM.ToValue(b.VM.NewArrayBuffer(key)) }, err
	}
}

// scrypt takes (password, salt, keylen, options).
func (b *binder) scrypt(call goja.FunctionCall) task {
	password, salt := b.snapshot(call.Argument(0), "password"), b.snapshot(call.Argument(1), "salt")
	size := int(b.Errors.CheckInteger(call.Argument(2), "keylen", 0, math.MaxInt32))
	options := call.Argument(3)
	cost := b.scryptOption(options, 16384, math.MaxUint32, "N", "cost")
	blockSize := b.scryptOption(options, 8, math.MaxUint32, "r", "blockSize")
	lanes := b.scryptOption(options, 1, math.MaxUint32, "p", "parallelization")
	allowance := b.scryptOption(options, 32<<20, errcode.MaxSafeInteger, "maxmem")
	if cost < 2 || bits.OnesCount(uint(cost)) != 1 {
		b.check(fault.Range("ERR_CRYPTO_INVALID_SCRYPT_PARAMS", "Invalid scrypt params"))
	}
	// RFC 7914 bounds the cost by the block size.
	if bits.Len(uint(cost)) > 16*blockSize || cost+2+lanes > allowance/(128*blockSize) ||
		!engine.CanAllocate(int64((cost+2+lanes)*128*blockSize)) {
		b.check(fault.Range("ERR_CRYPTO_INVALID_SCRYPT_PARAMS",
			"Invalid scrypt params: error:030000AC:digital envelope routines::memory limit exceeded"))
	}
	return func() (result, error) {
		if size == 0 {
			return b.buffered(nil, nil)
		}
		return b.buffered(scrypt.Key(password, salt, cost, blockSize, lanes, size))
	}
}

// scryptOption reads an option that may be given under one of its names. 0 means the default.
func (b *binder) scryptOption(options goja.Value, fallback int, limit int64, names ...string) int {
	chosen, given := int64(0), ""
	for _, name := range names {
		value := option(options, name)
		if goja.IsUndefined(value) {
			continue
		}
		if given != "" {
			panic(b.Errors.New(engine.TypeError, "ERR_INCOMPATIBLE_OPTION_PAIR",
				fmt.Sprintf("Option %q cannot be used in combination with option %q", given, name)))
		}
		chosen, given = b.Errors.CheckInteger(value, name, 0, limit), name
	}
	if chosen == 0 {
		return fallback
	}
	return int(chosen)
}

// argon2 takes (algorithm, parameters).
func (b *binder) argon2(call goja.FunctionCall) task {
	algorithm, parameters := b.Errors.CheckString(call.Argument(0), "algorithm"), call.Argument(1)
	derive := argon2.IDKey
	switch algorithm {
	case "argon2id":
	case "argon2i":
		derive = argon2.Key
	case "argon2d":
		b.check(fault.NotSupported("argon2d"))
	default:
		panic(b.Errors.InvalidArgValue(engine.TypeError, "algorithm", call.Argument(0), "must be one of: 'argon2d', 'argon2i', 'argon2id'"))
	}
	b.Errors.CheckObject(parameters, "parameters")
	data := func(name string) []byte { return b.snapshot(option(parameters, name), "parameters."+name) }
	count := func(name string, low, high int64) uint32 {
		return uint32(b.Errors.CheckInteger(option(parameters, name), "parameters."+name, low, high))
	}
	message, nonce := data("message"), data("nonce")
	b.Errors.CheckInteger(engine.Int(len(nonce)), "parameters.nonce.byteLength", 8, math.MaxUint32)
	lanes, size := count("parallelism", 1, 1<<24-1), count("tagLength", 4, math.MaxUint32)
	kibibytes, passes := count("memory", 8*int64(lanes), math.MaxUint32), count("passes", 1, math.MaxUint32)
	for _, name := range [...]string{"secret", "associatedData"} {
		if !goja.IsUndefined(option(parameters, name)) && len(data(name)) > 0 {
			b.check(fault.NotSupported("argon2's " + name))
		}
	}
	if lanes > math.MaxUint8 {
		b.check(fault.NotSupported("A parallelism above 255"))
	} else if !engine.CanAllocate(int64(kibibytes)<<10 + int64(size)) {
		b.check(fault.Range("ERR_MEMORY_ALLOCATION_FAILED", "Failed to allocate memory"))
	}
	return func() (result, error) {
		return b.buffered(derive(message, nonce, passes, kibibytes, uint8(lanes), size), nil)
	}
}
