package ciphers

// Authenticated ciphers that take a message in pieces.

import (
	"bytes"
	"crypto/cipher"
	"crypto/subtle"
	"encoding/binary"
	"fmt"
	"io"

	"golang.org/x/crypto/chacha20"
	"golang.org/x/crypto/poly1305" //nolint:staticcheck // the AEAD that replaces it cannot stream

	"minijs/modules/crypto/internal/fault"
)

const fullTagSize = 16

// aead is the shape that GCM and ChaCha20-Poly1305 share: a stream cipher, and
// a MAC over the padded AAD, the padded ciphertext and their lengths. Go's own
// versions take a whole message, whereas update() must answer piece by piece.
type aead struct {
	stream cipher.Stream
	mac    interface {
		io.Writer
		Sum(prefix []byte) []byte
	}
	appendLength func(dst []byte, size uint64) []byte
	allowsTag    func(size int) bool

	decrypt, begun       bool
	tagSize              int
	tag                  []byte
	aadSize, messageSize uint64
}

func newChaCha(options Options) (Cipher, error) {
	stream, err := chacha20.NewUnauthenticatedCipher(options.Key, options.IV)
	if err != nil {
		return nil, err
	}
	var macKey [32]byte
	stream.XORKeyStream(macKey[:], macKey[:])
	stream.SetCounter(1)
	if options.TagSize == 0 {
		options.TagSize = fullTagSize
	}
	return (&aead{
		stream: stream, mac: poly1305.New(&macKey), appendLength: binary.LittleEndian.AppendUint64,
		allowsTag: func(size int) bool { return size >= 1 && size <= fullTagSize },
	}).start(options)
}

func (a *aead) start(options Options) (Cipher, error) {
	a.decrypt, a.tagSize = options.Decrypt, options.TagSize
	if a.tagSize != 0 && !a.allowsTag(a.tagSize) {
		return nil, invalidTagSize(a.tagSize)
	}
	return a, nil
}

func invalidTagSize(size int) error {
	return fault.Type("ERR_CRYPTO_INVALID_AUTH_TAG", fmt.Sprint("Invalid authentication tag length: ", size))
}

func (a *aead) absorb(data []byte) { _, _ = a.mac.Write(data) } // MACs never fail

func (a *aead) pad(size uint64) { a.absorb(make([]byte, -size%16)) }

func (a *aead) AddAAD(data []byte) bool {
	if !a.begun {
		a.absorb(data)
		a.aadSize += uint64(len(data))
	}
	return !a.begun
}

func (a *aead) begin() {
	if !a.begun {
		a.begun = true
		a.pad(a.aadSize)
	}
}

func (a *aead) Update(input []byte) ([]byte, error) {
	const maxMessageSize = 1<<36 - 32 // GCM's counter would repeat
	a.begin()
	if a.messageSize += uint64(len(input)); a.messageSize > maxMessageSize {
		return nil, fault.Range("ERR_CRYPTO_INVALID_MESSAGELEN", "Invalid message length")
	}
	output := make([]byte, len(input))
	a.stream.XORKeyStream(output, input)
	if a.decrypt {
		a.absorb(input)
	} else {
		a.absorb(output)
	}
	return output, nil
}

func (a *aead) Final() ([]byte, error) {
	a.begin()
	a.pad(a.messageSize)
	a.absorb(a.appendLength(a.appendLength(nil, a.aadSize), a.messageSize))
	tag := a.mac.Sum(nil)
	if a.tagSize != 0 {
		tag = tag[:a.tagSize]
	}
	if !a.decrypt {
		a.tag = tag
	} else if subtle.ConstantTimeCompare(tag, a.tag) != 1 {
		return nil, notAuthentic()
	}
	return nil, nil
}

func (a *aead) Tag() []byte { return bytes.Clone(a.tag) }

func (a *aead) SetTag(tag []byte) error {
	if !a.allowsTag(len(tag)) || a.tagSize != 0 && a.tagSize != len(tag) {
		return invalidTagSize(len(tag))
	}
	a.tag, a.tagSize = bytes.Clone(tag), len(tag)
	return nil
}
