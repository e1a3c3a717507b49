package ciphers

// Key wrapping.

import (
	"crypto/cipher"
	"crypto/rand"
	"crypto/sha1"
	"crypto/subtle"
	"encoding/binary"
	"slices"
)

// keyWrap is RFC 3394. Each Update is a whole message.
type keyWrap struct {
	block   cipher.Block
	iv      [8]byte
	decrypt bool
}

func (w keyWrap) Update(input []byte) ([]byte, error) {
	if len(input) == 0 {
		return nil, nil
	}
	data := slices.Concat(w.iv[:], input)
	if w.decrypt {
		data = data[8:]
	}
	if len(data) >= 24 && len(data)%8 == 0 {
		w.shuffle(data[:8], data[8:])
		if !w.decrypt {
			return data, nil
		}
		if subtle.ConstantTimeCompare(data[:8], w.iv[:]) == 1 {
			return data[8:], nil
		}
	}
	return nil, unsupportedState()
}

func (w keyWrap) shuffle(check, words []byte) {
	count := len(words) / 8
	var pair, counter [16]byte
	for done := range 6 * count {
		step := done
		if w.decrypt {
			step = 6*count - 1 - done
		}
		word := words[step%count*8:][:8]
		binary.BigEndian.PutUint64(counter[:], uint64(step+1))
		copy(pair[:], check)
		copy(pair[8:], word)
		if w.decrypt {
			subtle.XORBytes(pair[:], pair[:], counter[:])
			w.block.Decrypt(pair[:], pair[:])
		} else {
			w.block.Encrypt(pair[:], pair[:])
			subtle.XORBytes(pair[:], pair[:], counter[:])
		}
		copy(check, pair[:])
		copy(word, pair[8:])
	}
}

func (keyWrap) Final() ([]byte, error) { return nil, nil }

// paddedWrap is RFC 5649, for a key of any length. That length is the second half of the IV.
type paddedWrap struct{ keyWrap }

func (w paddedWrap) Update(input []byte) ([]byte, error) {
	if len(input) == 0 {
		return nil, nil
	}
	data := slices.Clone(input)
	if !w.decrypt {
		data = slices.Concat(binary.BigEndian.AppendUint32(w.iv[:4], uint32(len(input))), input, make([]byte, -len(input)&7))
	}
	switch {
	case len(data) < 16 || len(data)%8 != 0:
		return nil, unsupportedState()
	case len(data) > 16:
		w.shuffle(data[:8], data[8:])
	case w.decrypt:
		w.block.Decrypt(data, data)
	default:
		w.block.Encrypt(data, data)
	}
	if !w.decrypt {
		return data, nil
	}
	key, size := data[8:], int(binary.BigEndian.Uint32(data[4:]))
	if subtle.ConstantTimeCompare(data[:4], w.iv[:4]) != 1 || size > len(key) ||
		subtle.ConstantTimeCompare(key[size:], make([]byte, -size&7)) != 1 {
		return nil, unsupportedState()
	}
	return key[:size], nil
}

// tripleDESWrap is RFC 3217: two passes of CBC over a key and its checksum, with the bytes reversed between them.
type tripleDESWrap struct {
	block   cipher.Block
	decrypt bool
}

func (w tripleDESWrap) Update(input []byte) ([]byte, error) {
	outerIV := []byte{0x4a, 0xdd, 0xa2, 0x2c, 0x79, 0xe8, 0x21, 0x05}
	switch {
	case len(input) == 0:
		return nil, nil
	case len(input)%8 != 0 || w.decrypt && len(input) < 24:
		return nil, unsupportedState()
	case !w.decrypt:
		checksum := sha1.Sum(input)
		data := slices.Concat(make([]byte, 8), input, checksum[:8])
		rand.Read(data[:8])
		cipher.NewCBCEncrypter(w.block, data[:8]).CryptBlocks(data[8:], data[8:])
		slices.Reverse(data)
		cipher.NewCBCEncrypter(w.block, outerIV).CryptBlocks(data, data)
		return data, nil
	}
	data := make([]byte, len(input))
	cipher.NewCBCDecrypter(w.block, outerIV).CryptBlocks(data, input)
	slices.Reverse(data)
	cipher.NewCBCDecrypter(w.block, data[:8]).CryptBlocks(data[8:], data[8:])
	key := data[8 : len(data)-8]
	if checksum := sha1.Sum(key); subtle.ConstantTimeCompare(checksum[:8], data[len(data)-8:]) != 1 {
		return nil, unsupportedState()
	}
	return key, nil
}

func (tripleDESWrap) Final() ([]byte, error) { return nil, nil }
