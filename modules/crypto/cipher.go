package crypto

// The Go side of Cipheriv and Decipheriv.

import (
	"math"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/ciphers"
	"minijs/modules/crypto/internal/fault"
)

// ciphering is the state behind Cipheriv and Decipheriv.
type ciphering struct {
	ciphers.Cipher
	finished bool
	// anyTagSize means GCM without authTagLength.
	anyTagSize bool
	// needsLength means CCM, where the script must say with the AAD how long the message will be.
	needsLength    bool
	promisedLength *int64
}

func (b *binder) bindCiphers() {
	class := engine.NewClass[ciphering](b.Engine)
	// startCipher(name, key, iv, options, decrypt)
	b.SetFunc(b.binding, "startCipher", 5, func(call goja.FunctionCall) goja.Value {
		object, c := class.New()
		*c = b.startCipher(call)
		return object
	})
	class.Method("update", 2, func(c *ciphering, call goja.FunctionCall) goja.Value {
		input := b.chunk(call.Argument(0), call.Argument(1), "data")
		if c.finished || len(input) >= math.MaxInt32 || c.promisedLength != nil && *c.promisedLength != int64(len(input)) {
			b.check(fault.New("", "Trying to add data in unsupported state"))
		}
		return b.bufferOrThrow(c.Update(input))
	})
	class.Method("final", 0, func(c *ciphering, _ goja.FunctionCall) goja.Value {
		if c.finished {
			b.check(fault.New("ERR_CRYPTO_INVALID_STATE", "Invalid state"))
		}
		c.finished = true
		return b.bufferOrThrow(c.Final())
	})
	class.Method("setAutoPadding", 1, func(c *ciphering, call goja.FunctionCall) goja.Value {
		b.requireState(!c.finished, "setAutoPadding")
		if padded, ok := c.Cipher.(*ciphers.Padded); ok {
			padded.NoPadding = !call.Argument(0).ToBoolean()
		}
		return nil
	})
	b.bindAuthentication(class)

	b.SetFunc(b.binding, "getCiphers", 0, func(goja.FunctionCall) goja.Value {
		var names []string
		for _, spec := range ciphers.All() {
			names = append(names, spec.Name)
		}
		return b.StringArray(names)
	})
	b.SetFunc(b.binding, "cipherInfo", 2, b.cipherInfo)
}

// cipherInfo takes (name or number, ivLength), and gives nothing unless the cipher takes such an IV.
func (b *binder) cipherInfo(call goja.FunctionCall) goja.Value {
	for _, spec := range ciphers.All() {
		if wanted := call.Argument(0); !wanted.StrictEquals(engine.Int(spec.Number)) && !strings.EqualFold(wanted.String(), spec.Name) {
			continue
		}
		if size := call.Argument(1); !goja.IsUndefined(size) && !spec.Accepts(int(size.ToInteger())) {
			return nil
		}
		return b.Array(engine.String(spec.Mode), engine.String(spec.Official), engine.Int(spec.Number),
			engine.Int(spec.BlockSize), engine.Int(spec.IVSize), engine.Int(spec.KeySize))
	}
	return nil
}

func (b *binder) bindAuthentication(class *engine.Class[ciphering]) {
	// setAAD(data, encoding, plaintextLength)
	class.Method("setAAD", 3, func(c *ciphering, call goja.FunctionCall) goja.Value {
		data := b.input(call.Argument(0), call.Argument(1), "aadbuf")
		aead, ok := c.Cipher.(ciphers.Authenticated)
		if c.needsLength && engine.IsNullish(call.Argument(2)) {
			b.check(fault.Type("ERR_MISSING_ARGS", "options.plaintextLength required for CCM mode with AAD"))
		} else if c.needsLength {
			c.promisedLength = new(call.Argument(2).ToInteger())
		}
		b.requireState(ok && aead.AddAAD(data), "setAAD")
		return nil
	})
	class.Method("getAuthTag", 0, func(c *ciphering, _ goja.FunctionCall) goja.Value {
		aead, ok := c.Cipher.(ciphers.Authenticated)
		b.requireState(ok && c.finished, "getAuthTag")
		return b.Buffer(aead.Tag())
	})
	class.Method("setAuthTag", 2, func(c *ciphering, call goja.FunctionCall) goja.Value {
		tag := b.input(call.Argument(0), call.Argument(1), "buffer")
		aead, ok := c.Cipher.(ciphers.Authenticated)
		b.requireState(ok && !c.finished && aead.Tag() == nil, "setAuthTag")
		b.check(aead.SetTag(tag))
		if c.anyTagSize && len(tag) < 16 {
			b.Deprecate("Using AES-GCM authentication tags of less than 128 bits without specifying the authTagLength "+
				"option when initializing decryption is deprecated.", "DEP0182")
		}
		return nil
	})
}

func (b *binder) startCipher(call goja.FunctionCall) ciphering {
	name, encoding := b.Errors.CheckString(call.Argument(0), "cipher"), option(call.Argument(3), "encoding")
	options := ciphers.Options{Key: b.secret(call.Argument(1), encoding, "key"), Decrypt: call.Argument(4).ToBoolean()}
	if iv := call.Argument(2); !goja.IsNull(iv) {
		options.IV = b.input(iv, encoding, "iv")
	}
	size := option(call.Argument(3), "authTagLength")
	if !engine.IsNullish(size) {
		if !size.StrictEquals(engine.Int(size.ToInteger())) || size.ToInteger() < 0 {
			panic(b.Errors.InvalidArgValue(engine.TypeError, "options.authTagLength", size, "is invalid"))
		}
		options.TagSize = int(size.ToInteger())
	}
	spec, err := ciphers.Find(name)
	b.check(err)
	cipher, err := spec.Start(options)
	b.check(err)
	if _, hasTag := cipher.(ciphers.Authenticated); hasTag && size.StrictEquals(engine.Int(0)) {
		b.check(fault.Type("ERR_CRYPTO_INVALID_AUTH_TAG", "Invalid authentication tag length: 0"))
	}
	return ciphering{Cipher: cipher, anyTagSize: spec.Mode == "gcm" && options.TagSize == 0, needsLength: spec.Mode == "ccm"}
}

func (b *binder) requireState(ok bool, operation string) {
	if !ok {
		panic(b.Errors.New(engine.Error, "ERR_CRYPTO_INVALID_STATE", "Invalid state for operation "+operation))
	}
}

func (b *binder) bufferOrThrow(data []byte, err error) goja.Value {
	b.check(err)
	return b.Buffer(data)
}
