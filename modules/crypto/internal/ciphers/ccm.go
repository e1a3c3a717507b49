package ciphers

// CCM mode.

import (
	"bytes"
	"crypto/cipher"
	"crypto/subtle"
	"encoding/binary"
	"slices"

	"minijs/modules/crypto/internal/fault"
)

// ccm is RFC 3610. Its MAC begins with the message's length, so the whole
// message must come in one Update.
type ccm struct {
	block           cipher.Block
	nonce, aad, tag []byte
	tagSize         int

	decrypt, begun, authentic bool
}

func newCCM(block cipher.Block, options Options) (Cipher, error) {
	if options.TagSize == 0 {
		return nil, fault.Type("ERR_CRYPTO_INVALID_AUTH_TAG", "authTagLength required for CCM mode")
	}
	if options.TagSize < 4 || options.TagSize > fullTagSize || options.TagSize%2 != 0 {
		return nil, invalidTagSize(options.TagSize)
	}
	return &ccm{block: block, nonce: bytes.Clone(options.IV), tagSize: options.TagSize, decrypt: options.Decrypt}, nil
}

func (c *ccm) AddAAD(data []byte) bool {
	if !c.begun {
		c.aad = append(c.aad, data...)
	}
	return !c.begun
}

// countSize is how many bytes of a block the flags and the nonce leave for a number.
func (c *ccm) countSize() int { return 15 - len(c.nonce) }

func (c *ccm) numberedBlock(flags byte, number int) []byte {
	digits := binary.BigEndian.AppendUint64(nil, uint64(number))
	return slices.Concat([]byte{flags | byte(c.countSize()-1)}, c.nonce, digits[8-c.countSize():])
}

func (c *ccm) Update(input []byte) ([]byte, error) {
	if c.begun {
		return nil, unsupportedState()
	}
	if len(input)>>(8*c.countSize()) != 0 {
		return nil, fault.Range("ERR_CRYPTO_INVALID_MESSAGELEN", "Invalid message length")
	}
	c.begun = true
	stream := cipher.NewCTR(c.block, c.numberedBlock(0, 0))
	tag, output := make([]byte, fullTagSize), make([]byte, len(input))
	stream.XORKeyStream(tag, tag)
	stream.XORKeyStream(output, input)
	if !c.decrypt {
		subtle.XORBytes(tag, tag, c.mac(input))
		c.tag = tag[:c.tagSize]
		return output, nil
	}
	subtle.XORBytes(tag, tag, c.mac(output))
	if c.authentic = subtle.ConstantTimeCompare(tag[:c.tagSize], c.tag) == 1; !c.authentic {
		clear(output)
	}
	return output, nil
}

func (c *ccm) mac(message []byte) []byte {
	padded := func(data []byte) []byte { return append(data, make([]byte, -len(data)&15)...) }
	flags := byte(c.tagSize-2) / 2 << 3
	var aadLength []byte
	if size := len(c.aad); size >= 0xFF00 {
		aadLength = binary.BigEndian.AppendUint32([]byte{0xFF, 0xFE}, uint32(size))
	} else if size > 0 {
		aadLength = binary.BigEndian.AppendUint16(nil, uint16(size))
	}
	if aadLength != nil {
		flags |= 1 << 6
	}
	data := padded(slices.Concat(c.numberedBlock(flags, len(message)), padded(append(aadLength, c.aad...)), message))
	cipher.NewCBCEncrypter(c.block, make([]byte, 16)).CryptBlocks(data, data)
	return data[len(data)-16:]
}

func (c *ccm) Final() ([]byte, error) {
	if !c.begun {
		_, _ = c.Update(nil) // an empty first message cannot fail
	}
	if c.decrypt && !c.authentic {
		return nil, notAuthentic()
	}
	return nil, nil
}

func (c *ccm) Tag() []byte { return bytes.Clone(c.tag) }

func (c *ccm) SetTag(tag []byte) error {
	if len(tag) != c.tagSize {
		return invalidTagSize(len(tag))
	}
	c.tag = bytes.Clone(tag)
	return nil
}
