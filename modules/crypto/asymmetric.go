package crypto

// Operations on public and private keys.

import (
	"crypto"
	"math"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/keys"
)

// bindAsymmetric adds the operations on public and private key handles.
func (b *binder) bindAsymmetric() {
	// sign(handle, algorithm, options, hashed, message)
	b.defineTask("sign", 5, func(call goja.FunctionCall) task {
		key, scheme, message := b.signingArguments(call)
		return func() (result, error) { return b.buffered(key.Sign(scheme, message)) }
	})
	// verify(handle, algorithm, options, hashed, message, signature)
	b.defineTask("verify", 6, func(call goja.FunctionCall) task {
		key, scheme, message := b.signingArguments(call)
		signature := b.snapshot(call.Argument(5), "signature")
		return func() (result, error) {
			valid, err := key.Verify(scheme, message, signature)
			return func() goja.Value { return engine.Bool(valid) }, err
		}
	})
	// rsa(handle, operation, options, input)
	b.defineTask("rsa", 4, func(call goja.FunctionCall) task {
		key, operation, options := *b.keys.Of(call.Argument(0)), call.Argument(1).String(), call.Argument(2)
		padding := b.rsaPadding(operation, options)
		input := append([]byte{}, b.input(call.Argument(3), option(options, "encoding"), "buffer")...)
		return func() (result, error) { return b.buffered(key.Crypt(operation, padding, input)) }
	})
	// diffieHellman(privateHandle, peerHandle)
	b.defineTask("diffieHellman", 2, func(call goja.FunctionCall) task {
		key, peer := *b.keys.Of(call.Argument(0)), *b.keys.Of(call.Argument(1))
		return func() (result, error) { return b.buffered(key.Agree(peer)) }
	})
	// parsePoint(curve, bytes) and parseScalar(curve, bytes) give nothing for what is not on the curve.
	for name, parse := range map[string]func(keys.Curve, []byte) (keys.Key, error){"parsePoint": keys.ParsePoint, "parseScalar": keys.ParseScalar} {
		b.SetFunc(b.binding, name, 2, func(call goja.FunctionCall) goja.Value {
			if key, err := parse(b.findCurve(call.Argument(0)), b.input(call.Argument(1), nil, "key")); err == nil {
				return b.handle(key, nil)
			}
			return nil
		})
	}
}

func (b *binder) signingArguments(call goja.FunctionCall) (keys.Key, keys.Scheme, []byte) {
	options := call.Argument(2)
	scheme := keys.Scheme{
		Hashed:     call.Argument(3).ToBoolean(),
		Padding:    b.integerOption(options, "padding", 0),
		SaltLength: b.integerOption(options, "saltLength", keys.SaltUnset),
	}
	if option(options, "padding").StrictEquals(engine.Int(0)) {
		scheme.Padding = -1 // no padding has either number, but 0 would mean the default
	}
	if algorithm := call.Argument(1); !engine.IsNullish(algorithm) {
		b.Errors.CheckString(algorithm, "algorithm")
		scheme.Hash = b.fixedHash(algorithm)
	}
	if context := option(options, "context"); !goja.IsUndefined(context) {
		scheme.Context = string(b.Errors.CheckBytes(context, "options.context"))
	}
	if format := option(options, "dsaEncoding"); !goja.IsUndefined(format) && format.String() != "der" {
		if scheme.FixedWidth = format.String() == "ieee-p1363"; !scheme.FixedWidth {
			panic(b.Errors.InvalidArgValue(engine.TypeError, "options.dsaEncoding", format, "is invalid"))
		}
	}
	return *b.keys.Of(call.Argument(0)), scheme, b.snapshot(call.Argument(4), "data")
}

func (b *binder) rsaPadding(operation string, options goja.Value) keys.Padding {
	padding := keys.Padding{Mode: keys.PaddingPKCS1, Hash: crypto.SHA1}
	if operation == "publicEncrypt" || operation == "privateDecrypt" {
		padding.Mode = keys.PaddingOAEP
	}
	padding.Mode = b.integerOption(options, "padding", padding.Mode)
	if hash := option(options, "oaepHash"); !goja.IsUndefined(hash) {
		padding.Hash = b.fixedHash(hash)
	}
	if label := option(options, "oaepLabel"); !goja.IsUndefined(label) {
		padding.Label = b.snapshot(label, "key.oaepLabel")
	}
	return padding
}

func (b *binder) integerOption(options goja.Value, name string, fallback int) int {
	value := option(options, name)
	if goja.IsUndefined(value) {
		return fallback
	}
	if number := value.ToInteger(); !value.StrictEquals(engine.Int(number)) || number < math.MinInt32 || number > math.MaxInt32 {
		panic(b.Errors.InvalidArgValue(engine.TypeError, "options."+name, value, "is invalid"))
	}
	return int(value.ToInteger())
}
