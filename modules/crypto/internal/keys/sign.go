package keys

// Signatures.

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/rsa"
	"math/big"

	"minijs/modules/crypto/internal/fault"
)

// OpenSSL's numbers for RSA paddings, and its special salt lengths.
const (
	PaddingPKCS1 = 1
	PaddingOAEP  = 4
	PaddingPSS   = 6

	SaltAsLongAsDigest = -1
	SaltAutomatic      = -2
)

// A Scheme says how to sign.
type Scheme struct {
	// Hash is 0 for the key's default.
	Hash crypto.Hash
	// Hashed means that the message has been through Hash already.
	Hashed              bool
	Padding, SaltLength int
	// FixedWidth writes ECDSA's two numbers side by side (IEEE P1363), not as DER.
	FixedWidth bool
}

// prepare settles the scheme for k, and returns what is to be signed.
func (k Key) prepare(scheme *Scheme, message []byte) ([]byte, error) {
	switch algorithm := k.Algorithm(); {
	case algorithm == "x25519", algorithm == "ed25519" && scheme.Hashed:
		return nil, fault.New("ERR_CRYPTO_UNSUPPORTED_OPERATION", "Unsupported crypto operation")
	case algorithm == "ed25519" && scheme.Hash != 0:
		return nil, fault.OpenSSL("ERR_OSSL_INVALID_DIGEST", "1C80007A", "Provider routines", "invalid digest")
	case algorithm == "rsa" && scheme.Padding != PaddingPKCS1 && scheme.Padding != PaddingPSS:
		return nil, illegalPadding()
	case algorithm == "rsa" && scheme.Padding == PaddingPSS && scheme.SaltLength == 0:
		return nil, fault.NotSupported("RSA-PSS without salt")
	case algorithm == "ed25519", scheme.Hashed:
		return message, nil
	case scheme.Hash == 0:
		scheme.Hash = crypto.SHA256
	}
	state := scheme.Hash.New()
	state.Write(message)
	return state.Sum(nil), nil
}

func illegalPadding() error {
	return fault.OpenSSL("ERR_OSSL_ILLEGAL_OR_UNSUPPORTED_PADDING_MODE", "1C8000A5", "Provider routines", "illegal or unsupported padding mode")
}

func (s Scheme) pss() *rsa.PSSOptions {
	if s.SaltLength == SaltAutomatic {
		return &rsa.PSSOptions{SaltLength: rsa.PSSSaltLengthAuto, Hash: s.Hash}
	}
	return &rsa.PSSOptions{SaltLength: s.SaltLength, Hash: s.Hash}
}

// Sign signs with a private key.
func (k Key) Sign(scheme Scheme, message []byte) ([]byte, error) {
	message, err := k.prepare(&scheme, message)
	if err != nil {
		return nil, err
	}
	var options crypto.SignerOpts = scheme.Hash
	if public, ok := k.Public.(*rsa.PublicKey); ok && scheme.Padding == PaddingPSS {
		if scheme.SaltLength > public.Size() {
			return nil, tooLargeForKey() // the library would draw the whole salt first
		}
		options = scheme.pss()
	}
	if private, ok := k.Private.(*ecdsa.PrivateKey); ok && scheme.FixedWidth {
		r, s, err := ecdsa.Sign(rand.Reader, private, message)
		if err != nil {
			return nil, err
		}
		width := numberWidth(&private.PublicKey)
		return append(r.FillBytes(make([]byte, width)), s.FillBytes(make([]byte, width))...), nil
	}
	return k.Private.(crypto.Signer).Sign(rand.Reader, message, options)
}

// Verify checks a signature. Only a scheme that does not suit the key is an error.
func (k Key) Verify(scheme Scheme, message, signature []byte) (bool, error) {
	message, err := k.prepare(&scheme, message)
	if err != nil {
		return false, err
	}
	switch public := k.Public.(type) {
	case *rsa.PublicKey:
		if scheme.Padding == PaddingPSS {
			return rsa.VerifyPSS(public, scheme.Hash, message, signature, scheme.pss()) == nil, nil
		}
		return rsa.VerifyPKCS1v15(public, scheme.Hash, message, signature) == nil, nil
	case *ecdsa.PublicKey:
		if !scheme.FixedWidth {
			return ecdsa.VerifyASN1(public, message, signature), nil
		}
		width := numberWidth(public)
		return len(signature) == 2*width &&
			ecdsa.Verify(public, message, new(big.Int).SetBytes(signature[:width]), new(big.Int).SetBytes(signature[width:])), nil
	}
	return ed25519.Verify(k.Public.(ed25519.PublicKey), message, signature), nil
}

func numberWidth(public *ecdsa.PublicKey) int { return (public.Params().N.BitLen() + 7) / 8 }
