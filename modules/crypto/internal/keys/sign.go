package keys

// Signatures.

import (
	"bytes"
	"cmp"
	"crypto"
	"math"
	"math/big"
	"strings"

	"minijs/modules/crypto/internal/fault"
)

// OpenSSL's numbers for RSA paddings, and its special salt lengths.
const (
	PaddingPKCS1 = 1
	PaddingOAEP  = 4
	PaddingPSS   = 6

	SaltAsLongAsDigest = -1
	saltLongest        = -3
	// saltUpToDigest signs with the digest's length if that fits, and verifies any.
	saltUpToDigest = -4
	// SaltUnset is ours, and leaves the length to the key.
	SaltUnset = math.MinInt32
)

const maxContextSize = 255

// A Scheme says how to sign.
type Scheme struct {
	// Hash and Padding are 0 for the key's default.
	Hash crypto.Hash
	// Hashed means that the message has been through Hash already.
	Hashed              bool
	Padding, SaltLength int
	// FixedWidth writes the two numbers of DSA and ECDSA side by side (IEEE P1363), not as DER.
	FixedWidth bool
	// Context sets an Edwards curve's signatures apart from those for other purposes.
	Context string
}

type signer interface {
	sign(scheme Scheme, message []byte) ([]byte, error)
	verify(scheme Scheme, message, signature []byte) (bool, error)
}

// prepare settles the scheme for k, and returns what is to be signed.
func (k Key) prepare(scheme *Scheme, message []byte) (signer, []byte, error) {
	pair, canSign := k.Pair.(signer)
	switch edwards := strings.HasPrefix(k.Algorithm(), "ed"); {
	case !canSign, strings.HasPrefix(k.Algorithm(), "x"), edwards && scheme.Hashed:
		return nil, nil, fault.New("ERR_CRYPTO_UNSUPPORTED_OPERATION", "Unsupported crypto operation")
	case edwards && scheme.Hash != 0:
		return nil, nil, fault.OpenSSL("ERR_OSSL_INVALID_DIGEST", "1C80007A", "Provider routines", "invalid digest")
	case len(scheme.Context) > maxContextSize:
		return nil, nil, fault.Range("ERR_OUT_OF_RANGE", "context string must be at most 255 bytes")
	case !edwards && scheme.Context != "":
		return nil, nil, fault.New("ERR_CRYPTO_OPERATION_FAILED", "Context parameter is unsupported")
	case edwards, scheme.Hashed:
		return pair, message, nil
	}
	if pss := k.Pair.Details().PSS; pss != nil {
		scheme.Hash = cmp.Or(scheme.Hash, pss.Hash)
	}
	scheme.Hash = cmp.Or(scheme.Hash, crypto.SHA256)
	state := scheme.Hash.New()
	state.Write(message)
	return pair, state.Sum(nil), nil
}

// Sign signs with a private key.
func (k Key) Sign(scheme Scheme, message []byte) ([]byte, error) {
	pair, message, err := k.prepare(&scheme, message)
	if err != nil {
		return nil, err
	}
	return pair.sign(scheme, message)
}

// Verify checks a signature. Only a scheme that does not suit the key is an error.
func (k Key) Verify(scheme Scheme, message, signature []byte) (bool, error) {
	pair, message, err := k.prepare(&scheme, message)
	if err != nil {
		return false, err
	}
	return pair.verify(scheme, message, signature)
}

type twoNumbers struct{ R, S *big.Int }

// join writes a signature whose numbers are below order.
func (s Scheme) join(first, second, order *big.Int) []byte {
	if s.FixedWidth {
		return append(padded(first, order), padded(second, order)...)
	}
	return encode(twoNumbers{first, second})
}

// split takes only the one spelling that join gives.
func (s Scheme) split(signature []byte, order *big.Int) (first, second *big.Int, ok bool) {
	if width := (order.BitLen() + 7) / 8; s.FixedWidth {
		return number(signature[:len(signature)/2]), number(signature[len(signature)/2:]), len(signature) == 2*width
	}
	numbers, err := decode[twoNumbers](signature)
	return numbers.R, numbers.S, err == nil && bytes.Equal(encode(numbers), signature)
}
