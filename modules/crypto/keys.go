package crypto

// The handles behind KeyObjects.

import (
	"math/big"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/digest"
	"minijs/modules/crypto/internal/fault"
	"minijs/modules/crypto/internal/keys"
	"minijs/modules/internal/codec"
)

// bindKeys adds key handles, which KeyObjects wrap. The JavaScript checks the options.
func (b *binder) bindKeys() {
	b.SetFunc(b.binding, "secretKey", 2, func(call goja.FunctionCall) goja.Value {
		return b.handle(keys.Key{Secret: append([]byte{}, b.input(call.Argument(0), call.Argument(1), "key")...)}, nil)
	})
	// parseKey(data, { format, type, passphrase, encoding }, needPrivate)
	b.SetFunc(b.binding, "parseKey", 3, func(call goja.FunctionCall) goja.Value {
		data := append([]byte{}, b.input(call.Argument(0), option(call.Argument(1), "encoding"), "key.key")...)
		return b.handle(keys.Parse(data, b.keyEncoding(call.Argument(1)), call.Argument(2).ToBoolean()))
	})
	b.SetFunc(b.binding, "parseJWK", 2, b.parseJWK)
	b.SetFunc(b.binding, "getCurves", 0, func(goja.FunctionCall) goja.Value {
		var names []string
		for _, curve := range keys.Curves() {
			names = append(names, curve.Name)
		}
		return b.StringArray(names)
	})

	class := b.keys
	class.Getter("kind", func(key *keys.Key) goja.Value { return engine.String(key.Kind()) })
	class.Getter("algorithm", func(key *keys.Key) goja.Value { return engine.String(key.Algorithm()) })
	class.Getter("secret", func(key *keys.Key) goja.Value { return b.Buffer(append([]byte{}, key.Secret...)) })
	class.Getter("publicHalf", func(key *keys.Key) goja.Value { return b.handle(key.PublicHalf(), nil) })
	class.Getter("point", func(key *keys.Key) goja.Value { return b.Buffer(key.PublicBytes()) })
	class.Getter("scalar", func(key *keys.Key) goja.Value { return b.Buffer(key.Scalar()) })
	class.Getter("details", b.keyDetails)
	class.Getter("jwk", b.exportJWK)
	class.Method("equals", 1, func(key *keys.Key, call goja.FunctionCall) goja.Value {
		return engine.Bool(key.Equal(*class.Of(call.Argument(0))))
	})
	class.Method("export", 1, func(key *keys.Key, call goja.FunctionCall) goja.Value {
		return b.bufferOrThrow(key.Export(b.keyEncoding(call.Argument(0))))
	})
}

func (b *binder) handle(key keys.Key, err error) goja.Value {
	b.check(err)
	object, state := b.keys.New()
	*state = key
	return object
}

func (b *binder) findCurve(name goja.Value) keys.Curve {
	curve, err := keys.FindCurve(name.String())
	b.check(err)
	return curve
}

// secret is input that may also be a secret KeyObject or CryptoKey.
func (b *binder) secret(v, encodingName goja.Value, name string) []byte {
	if _, isBinary := engine.Bytes(v); isBinary || goja.IsString(v) {
		return b.input(v, encodingName, name)
	}
	key := b.keys.Of(b.CallMethod(b.Require("crypto/key_object.js"), "handleOf", v))
	if key == nil {
		panic(b.Errors.InvalidArgType(name, v, "string", "ArrayBuffer", "Buffer", "TypedArray", "DataView", "KeyObject", "CryptoKey"))
	}
	if key.Kind() != "secret" {
		b.check(fault.Type("ERR_CRYPTO_INVALID_KEY_OBJECT_TYPE", "Invalid key object type "+key.Kind()+", expected secret."))
	}
	return key.Secret
}

func (b *binder) keyEncoding(options goja.Value) keys.Encoding {
	encoding := keys.Encoding{PEM: option(options, "format").String() != "der", Structure: option(options, "type").String()}
	if cipher := option(options, "cipher"); !engine.IsNullish(cipher) {
		encoding.Cipher = cipher.String()
	}
	if passphrase := option(options, "passphrase"); !engine.IsNullish(passphrase) {
		encoding.Passphrase = append([]byte{}, b.input(passphrase, option(options, "encoding"), "key.passphrase")...)
	}
	return encoding
}

func (b *binder) keyDetails(key *keys.Key) goja.Value {
	object := b.VM.NewObject()
	if key.Pair == nil {
		return object
	}
	details := key.Pair.Details()
	set := func(applies bool, name string, value goja.Value) {
		if applies {
			engine.Set(object, name, value)
		}
	}
	if details.Modulus != nil {
		engine.Set(object, "modulusLength", engine.Int(details.Modulus.BitLen()))
	}
	set(details.DivisorBits != 0, "divisorLength", engine.Int(details.DivisorBits))
	set(details.Exponent != 0, "publicExponent", b.VM.ToValue(big.NewInt(int64(details.Exponent))))
	set(details.Curve != "", "namedCurve", engine.String(details.Curve))
	if pss := details.PSS; pss != nil {
		engine.Set(object, "hashAlgorithm", engine.String(digest.NameOf(pss.Hash)))
		engine.Set(object, "mgf1HashAlgorithm", engine.String(digest.NameOf(pss.MaskHash)))
		engine.Set(object, "saltLength", engine.Int(pss.SaltLength))
	}
	return object
}

// parseJWK takes (jwk, needPrivate).
func (b *binder) parseJWK(call goja.FunctionCall) goja.Value {
	source := call.Argument(0)
	jwk := keys.JWK{Type: option(source, "kty").String(), Curve: option(source, "crv").String(), Members: map[string][]byte{}}
	needed := map[string][]string{"RSA": {"n", "e"}, "EC": {"x", "y"}, "OKP": {"x"}}[jwk.Type]
	if call.Argument(1).ToBoolean() {
		if needed = append(needed, "d"); jwk.Type == "RSA" {
			needed = append(needed, "p", "q")
		}
	}
	for _, name := range needed {
		member := option(source, name)
		b.Errors.CheckString(member, "key."+name)
		jwk.Members[name] = codec.Base64URL.Encode(member)
	}
	return b.handle(jwk.Key())
}

func (b *binder) exportJWK(key *keys.Key) goja.Value {
	jwk, err := key.JWK()
	b.check(err)
	object := b.VM.NewObject()
	// In Node's order, which shows in JSON.
	order := map[string]string{"RSA": "kty n e d p q dp dq qi", "EC": "kty x y crv d", "OKP": "crv d x kty"}[jwk.Type]
	for name := range strings.FieldsSeq(order) {
		switch member, present := jwk.Members[name]; {
		case name == "kty":
			engine.Set(object, name, engine.String(jwk.Type))
		case name == "crv":
			engine.Set(object, name, engine.String(jwk.Curve))
		case present:
			engine.Set(object, name, codec.Base64URL.Decode(member))
		}
	}
	return object
}
