package ciphers

// Block modes that pad.

import (
	"bytes"
	"crypto/cipher"
	"crypto/subtle"
	"slices"

	"minijs/modules/crypto/internal/fault"
)

// Padded is a block mode with PKCS #7 padding.
type Padded struct {
	// NoPadding leaves padding to the caller.
	NoPadding bool

	mode    cipher.BlockMode
	decrypt bool
	held    []byte
}

// Update implements Cipher.
func (p *Padded) Update(input []byte) ([]byte, error) {
	data, size := slices.Concat(p.held, input), p.mode.BlockSize()
	ready := len(data) / size * size
	if p.decrypt && !p.NoPadding && ready == len(data) {
		ready = max(0, ready-size) // this block may be the last, with the padding
	}
	p.held = bytes.Clone(data[ready:])
	p.mode.CryptBlocks(data[:ready], data[:ready])
	return data[:ready], nil
}

// Final implements Cipher.
func (p *Padded) Final() ([]byte, error) {
	block, size := p.held, p.mode.BlockSize()
	if p.NoPadding && len(block) == 0 {
		return nil, nil
	}
	if !p.decrypt && !p.NoPadding {
		missing := size - len(block)
		block = append(block, bytes.Repeat([]byte{byte(missing)}, missing)...)
	}
	if len(block) != size {
		return nil, fault.OpenSSL("ERR_OSSL_WRONG_FINAL_BLOCK_LENGTH", "1C80006B", "Provider routines", "wrong final block length")
	}
	p.mode.CryptBlocks(block, block)
	if p.decrypt && !p.NoPadding {
		return unpad(block)
	}
	return block, nil
}

// unpad takes the same time wherever the padding is wrong.
func unpad(block []byte) ([]byte, error) {
	count := int(block[len(block)-1])
	valid := subtle.ConstantTimeLessOrEq(1, count) & subtle.ConstantTimeLessOrEq(count, len(block))
	for at, octet := range block {
		isPadding := subtle.ConstantTimeLessOrEq(len(block)-at, count)
		valid &= subtle.ConstantTimeByteEq(octet, byte(count)) | (isPadding ^ 1)
	}
	if valid == 0 {
		return nil, fault.BadDecrypt()
	}
	return block[:len(block)-count], nil
}

// ecb is the mode that Go leaves out on purpose: each block on its own.
type ecb struct {
	cipher.Block
	decrypt bool
}

func (e ecb) CryptBlocks(dst, src []byte) {
	for at := 0; at < len(src); at += e.BlockSize() {
		if e.decrypt {
			e.Decrypt(dst[at:], src[at:])
		} else {
			e.Encrypt(dst[at:], src[at:])
		}
	}
}
