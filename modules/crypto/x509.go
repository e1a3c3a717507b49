package crypto

// Shows a certificate to scripts.

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"fmt"
	"math/big"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/crypto/internal/certificate"
	"minijs/modules/crypto/internal/keys"
)

const validityLayout = "Jan _2 15:04:05 2006 GMT"

type certificateHandle struct{ *certificate.Certificate }

func (b *binder) bindCertificates() {
	class := engine.NewClass[certificateHandle](b.Engine)
	b.SetFunc(b.binding, "parseCertificate", 1, func(call goja.FunctionCall) goja.Value {
		parsed, err := certificate.Parse(bytes.Clone(b.chunk(call.Argument(0), nil, "buffer")))
		b.check(err)
		object, handle := class.New()
		handle.Certificate = parsed
		return object
	})
	for name, text := range map[string]func(*certificateHandle) string{
		"subject":      func(c *certificateHandle) string { return c.Subject.String() },
		"issuer":       func(c *certificateHandle) string { return c.Issuer.String() },
		"infoAccess":   func(c *certificateHandle) string { return joinNames(c.Access(), "\n") },
		"algorithm":    func(c *certificateHandle) string { return c.AlgorithmName() },
		"algorithmOid": func(c *certificateHandle) string { return c.Algorithm.Algorithm.String() },
	} {
		class.Getter(name, func(c *certificateHandle) goja.Value { return textOrUndefined(text(c)) })
	}
	class.Getter("legacy", func(c *certificateHandle) goja.Value { return b.legacyObject(c.Certificate) })
	class.Getter("validity", func(c *certificateHandle) goja.Value {
		return b.Array(engine.Int(c.Validity.From.UnixMilli()), engine.Int(c.Validity.To.UnixMilli()))
	})
	class.Getter("altNames", func(c *certificateHandle) goja.Value { return b.groupNames(c.AltNames()) })
	class.Getter("publicKey", func(c *certificateHandle) goja.Value { return b.handle(keys.ParseSPKI(c.Key.FullBytes)) })
	class.Method("namesIssuer", 1, func(c *certificateHandle, call goja.FunctionCall) goja.Value {
		return engine.Bool(c.NamesIssuer(class.Of(call.Argument(0)).Certificate))
	})
	class.Method("verify", 1, func(c *certificateHandle, call goja.FunctionCall) goja.Value {
		valid, err := c.Verify(*b.keys.Of(call.Argument(0)))
		b.check(err)
		return engine.Bool(valid)
	})
	// parseChallenge(der) gives [key, text, whether the key signed them], or nothing.
	b.SetFunc(b.binding, "parseChallenge", 1, func(call goja.FunctionCall) goja.Value {
		challenge := certificate.ParseChallenge(b.snapshot(call.Argument(0), "spkac"))
		if challenge == nil {
			return nil
		}
		key, err := keys.ParseSPKI(challenge.Request.Key.FullBytes)
		if err != nil {
			return nil
		}
		valid, err := challenge.Verify(key)
		b.check(err)
		return b.Array(b.handle(key, nil), engine.String(challenge.Request.Text), engine.Bool(valid))
	})
}

func textOrUndefined(text string) goja.Value {
	if text == "" {
		return goja.Undefined()
	}
	return engine.String(text)
}

// legacyObject is that of toLegacyObject() and getPeerCertificate().
func (b *binder) legacyObject(c *certificate.Certificate) goja.Value {
	object := b.VM.NewObject()
	// Every field is present, in Node's order, whether or not it applies.
	for name := range strings.FieldsSeq(`subject issuer subjectaltname infoAccess ca modulus exponent pubkey bits valid_from
		valid_to fingerprint fingerprint256 fingerprint512 ext_key_usage serialNumber raw asn1Curve nistCurve`) {
		engine.Set(object, name, goja.Undefined())
	}
	text := func(name, value string) { engine.Set(object, name, textOrUndefined(value)) }
	engine.Set(object, "subject", b.describeName(c.Subject))
	engine.Set(object, "issuer", b.describeName(c.Issuer))
	text("subjectaltname", joinNames(c.AltNames(), ", "))
	if places := c.Access(); places != nil {
		engine.Set(object, "infoAccess", b.groupNames(places))
	}
	engine.Set(object, "ca", engine.Bool(c.IsCA()))
	switch key, _ := keys.ParseSPKI(c.Key.FullBytes); key.Algorithm() {
	case "rsa", "rsa-pss":
		details := key.Pair.Details()
		text("modulus", fmt.Sprintf("%X", details.Modulus))
		text("exponent", fmt.Sprintf("0x%X", details.Exponent))
		engine.Set(object, "bits", engine.Int(details.Modulus.BitLen()))
		engine.Set(object, "pubkey", b.Buffer(bytes.Clone(c.Key.FullBytes)))
	case "ec":
		curve, _ := keys.FindCurve(key.Pair.Details().Curve)
		engine.Set(object, "bits", engine.Int(curve.Bits()))
		engine.Set(object, "pubkey", b.Buffer(key.PublicBytes()))
		if text("asn1Curve", curve.Name); curve.StandardName() != curve.Name {
			text("nistCurve", curve.StandardName())
		}
	}
	text("valid_from", c.Validity.From.UTC().Format(validityLayout))
	text("valid_to", c.Validity.To.UTC().Format(validityLayout))
	text("fingerprint", colonHex(sha1.Sum(c.Raw)))
	text("fingerprint256", colonHex(sha256.Sum256(c.Raw)))
	text("fingerprint512", colonHex(sha512.Sum512(c.Raw)))
	if usages := c.ExtendedUsages(); usages != nil {
		engine.Set(object, "ext_key_usage", b.StringArray(usages))
	}
	text("serialNumber", serialText(c.Serial))
	engine.Set(object, "raw", b.Buffer(bytes.Clone(c.Raw)))
	return object
}

func serialText(serial *big.Int) string {
	return fmt.Sprintf("%s%X", [...]string{"-", "0", ""}[serial.Sign()+1], serial.Bytes())
}

func colonHex[Digest [sha1.Size]byte | [sha256.Size]byte | [sha512.Size]byte](digest Digest) string {
	return strings.ReplaceAll(fmt.Sprintf("% X", digest), " ", ":")
}

// describeName gives an attribute that occurs twice as an array.
func (b *binder) describeName(name certificate.Name) goja.Value {
	object, values := b.VM.CreateObject(nil), map[string][]string{}
	for _, attribute := range name.Attributes() {
		values[attribute.Label()] = append(values[attribute.Label()], attribute.Text())
		engine.Set(object, attribute.Label(), engine.String(attribute.Text()))
	}
	for label, texts := range values {
		if len(texts) > 1 {
			engine.Set(object, label, b.StringArray(texts))
		}
	}
	return object
}

// groupNames makes an object with an array of values for each kind.
func (b *binder) groupNames(names []certificate.AltName) goja.Value {
	object, values := b.VM.CreateObject(nil), map[string][]string{}
	for _, name := range names {
		values[name.Kind] = append(values[name.Kind], name.Value)
		engine.Set(object, name.Kind, goja.Undefined()) // fixes the order
	}
	for kind, texts := range values {
		engine.Set(object, kind, b.StringArray(texts))
	}
	return object
}

func joinNames(names []certificate.AltName, separator string) string {
	var texts []string
	for _, name := range names {
		texts = append(texts, name.String())
	}
	return strings.Join(texts, separator)
}
