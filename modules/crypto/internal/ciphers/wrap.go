package ciphers

// Key wrapping.

import (
	"crypto/cipher"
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
