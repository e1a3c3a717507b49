// Package ciphers encrypts and decrypts in pieces, under OpenSSL's cipher names.
package ciphers

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/des"
	"slices"
	"strconv"
	"strings"
	"sync"

	"minijs/modules/crypto/internal/fault"
)

// A Spec describes a cipher. Sizes are in bytes.
type Spec struct {
	Name, Mode                 string
	KeySize, IVSize, BlockSize int
	// Number is OpenSSL's NID, which a cipher's several names share.
	Number int
	// Official is the one of them that getCipherInfo() gives.
	Official string
}

// A Cipher is one message on its way through a cipher.
type Cipher interface {
	// Update returns as much output as the input so far allows.
	Update(input []byte) ([]byte, error)
	// Final returns the rest, and checks padding or the tag.
	Final() ([]byte, error)
}

// Authenticated is a Cipher that makes or checks a tag.
type Authenticated interface {
	Cipher
	// AddAAD adds data that the tag covers. It fails once the message has begun.
	AddAAD(data []byte) bool
	// Tag is for after Final, when encrypting.
	Tag() []byte
	// SetTag is for before Final, when decrypting.
	SetTag(tag []byte) error
}

// Options start a Cipher.
type Options struct {
	Key, IV []byte
	Decrypt bool
	// TagSize is 0 when the script gave none.
	TagSize int
}

// All lists the ciphers by name.
func All() (specs []Spec) {
	// names starts with the official one.
	add := func(names, mode string, keySize, ivSize, blockSize, number int) {
		for _, name := range strings.Fields(names) {
			specs = append(specs, Spec{name, mode, keySize, ivSize, blockSize, number, strings.ToLower(strings.Fields(names)[0])})
		}
	}
	add("chacha20-poly1305", "stream", 32, 12, 1, 1018)
	add("des-ede3-cbc des3", "cbc", 24, 8, 8, 44)
	add("des-ede3 des-ede3-ecb", "ecb", 24, 0, 8, 33)
	add("id-smime-alg-CMS3DESwrap des3-wrap", "wrap", 24, 0, 8, 246)
	for i, bits := range [...]int{128, 192, 256} {
		addAES := func(names, mode string, ivSize, blockSize, number int) {
			add(strings.ReplaceAll(names, "#", strconv.Itoa(bits)), mode, bits/8, ivSize, blockSize, number)
		}
		addAES("aes-#-ecb", "ecb", 0, 16, 418+4*i)
		addAES("aes-#-cbc aes#", "cbc", 16, 16, 419+4*i)
		addAES("aes-#-ofb", "ofb", 16, 1, 420+4*i)
		addAES("aes-#-cfb", "cfb", 16, 1, 421+4*i)
		addAES("aes-#-ctr", "ctr", 16, 1, 904+i)
		addAES("id-aes#-GCM aes-#-gcm", "gcm", 12, 1, 895+3*i)
		addAES("id-aes#-CCM aes-#-ccm", "ccm", 12, 1, 896+3*i)
		addAES("aes-#-ocb", "ocb", 12, 16, 958+i)
		addAES("id-aes#-wrap aes#-wrap", "wrap", 8, 8, 788+i)
		addAES("id-aes#-wrap-pad aes#-wrap-pad", "wrap", 4, 8, 897+3*i)
	}
	slices.SortFunc(specs, func(a, b Spec) int { return strings.Compare(a.Name, b.Name) })
	return specs
}

var known = sync.OnceValue(All)

// Find looks a cipher up by name, in any case.
func Find(name string) (Spec, error) {
	for _, spec := range known() {
		if strings.EqualFold(spec.Name, name) {
			return spec, nil
		}
	}
	return Spec{}, fault.New("ERR_CRYPTO_UNKNOWN_CIPHER", "Unknown cipher")
}

// Start begins a message.
func (s Spec) Start(options Options) (Cipher, error) {
	if !s.Accepts(len(options.IV)) {
		return nil, fault.Type("ERR_CRYPTO_INVALID_IV", "Invalid initialization vector")
	}
	if len(options.Key) != s.KeySize {
		return nil, fault.Range("ERR_CRYPTO_INVALID_KEYLEN", "Invalid key length")
	}
	if s.Mode == "stream" {
		return newChaCha(options)
	}
	newBlock := aes.NewCipher
	if strings.Contains(s.Official, "des") {
		newBlock = des.NewTripleDESCipher
	}
	block, err := newBlock(options.Key)
	if err != nil {
		return nil, err
	}
	return s.startMode(block, options)
}

// Accepts reports whether the cipher takes an IV of that size.
func (s Spec) Accepts(ivSize int) bool {
	return ivSize == s.IVSize || s.Mode == "gcm" && ivSize > 0 || s.Mode == "ccm" && ivSize >= 7 && ivSize <= 13 ||
		s.Mode == "ocb" && ivSize > 0 && ivSize < 16
}

//nolint:staticcheck // CFB and OFB are deprecated in Go, but Node offers them
func (s Spec) startMode(block cipher.Block, options Options) (Cipher, error) {
	iv := options.IV
	switch {
	case s.Mode == "gcm":
		return newGCM(block, options)
	case s.Mode == "ccm":
		return newCCM(block, options)
	case s.Mode == "ocb":
		return newOCB(block, options)
	case s.Mode == "wrap" && len(iv) == 0:
		return tripleDESWrap{block, options.Decrypt}, nil
	case s.Mode == "wrap" && len(iv) == 4:
		return paddedWrap{keyWrap{block, [8]byte(slices.Concat(iv, iv)), options.Decrypt}}, nil
	case s.Mode == "wrap":
		return keyWrap{block, [8]byte(iv), options.Decrypt}, nil
	case s.Mode == "ctr":
		return stream{cipher.NewCTR(block, iv)}, nil
	case s.Mode == "ofb":
		return stream{cipher.NewOFB(block, iv)}, nil
	case s.Mode == "cfb" && options.Decrypt:
		return stream{cipher.NewCFBDecrypter(block, iv)}, nil
	case s.Mode == "cfb":
		return stream{cipher.NewCFBEncrypter(block, iv)}, nil
	case s.Mode == "ecb":
		return &Padded{mode: ecb{block, options.Decrypt}, decrypt: options.Decrypt}, nil
	case options.Decrypt:
		return &Padded{mode: cipher.NewCBCDecrypter(block, iv), decrypt: true}, nil
	}
	return &Padded{mode: cipher.NewCBCEncrypter(block, iv)}, nil
}

func unsupportedState() error { return fault.New("", "Trying to add data in unsupported state") }

func notAuthentic() error { return fault.New("", "Unsupported state or unable to authenticate data") }

type stream struct{ cipher.Stream }

func (s stream) Update(input []byte) ([]byte, error) {
	output := make([]byte, len(input))
	s.XORKeyStream(output, input)
	return output, nil
}

func (stream) Final() ([]byte, error) { return nil, nil }
