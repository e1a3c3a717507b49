package ciphers

// GCM's counter and its MAC.

import (
	"crypto/cipher"
	"crypto/subtle"
	"encoding/binary"
	"slices"
)

func newGCM(block cipher.Block, options Options) (Cipher, error) {
	library, err := cipher.NewGCMWithNonceSize(block, len(options.IV))
	if err != nil {
		return nil, err
	}
	mac := &ghash{library: library, iv: slices.Clone(options.IV)}
	block.Encrypt(mac.key[:], mac.key[:])
	// An empty message hashes to zero, which leaves its tag as the bare mask.
	library.Seal(mac.mask[:0], mac.iv, nil, nil)

	// The mask is the encryption of the counter that precedes the message's first.
	var counter [16]byte
	block.Decrypt(counter[:], mac.mask[:])
	binary.BigEndian.PutUint32(counter[12:], binary.BigEndian.Uint32(counter[12:])+1)
	return (&aead{
		stream: newCounter32(block, counter), mac: mac,
		appendLength: func(dst []byte, size uint64) []byte { return binary.BigEndian.AppendUint64(dst, size*8) },
		allowsTag:    func(size int) bool { return size == 4 || size == 8 || size >= 12 && size <= fullTagSize },
	}).start(options)
}

// counter32 is CTR mode in which only the last 32 bits count, and wrap around.
type counter32 struct {
	current, wrapped cipher.Stream
	untilWrap        uint64
}

func newCounter32(block cipher.Block, first [16]byte) *counter32 {
	return &counter32{
		current:   cipher.NewCTR(block, first[:]),
		wrapped:   cipher.NewCTR(block, slices.Concat(first[:12], make([]byte, 4))),
		untilWrap: 16 * (1<<32 - uint64(binary.BigEndian.Uint32(first[12:]))),
	}
}

func (c *counter32) XORKeyStream(dst, src []byte) {
	before := min(uint64(len(src)), c.untilWrap)
	c.untilWrap -= before
	c.current.XORKeyStream(dst, src[:before])
	c.wrapped.XORKeyStream(dst[before:], src[before:])
}

// ghash is GCM's MAC, fed in pieces. The library's assembly does the bulk.
type ghash struct {
	library          cipher.AEAD
	iv, held         []byte
	key, mask, state [16]byte
}

func (g *ghash) Write(data []byte) (int, error) {
	g.held = append(g.held, data...)
	whole := len(g.held) &^ 15
	if whole == 0 {
		return len(data), nil
	}
	subtle.XORBytes(g.held, g.held[:16], g.state[:])
	// As AAD, all blocks but the last get the hash that we want, except that it
	// ends on a block of lengths. The hash is linear, so that block can be swapped.
	front, last := g.held[:whole-16], [16]byte(g.held[whole-16:])
	g.library.Seal(g.state[:0], g.iv, nil, front)
	binary.BigEndian.PutUint64(last[:], binary.BigEndian.Uint64(last[:])^uint64(len(front))*8)
	swap := multiply(last, g.key)
	subtle.XORBytes(g.state[:], g.state[:], g.mask[:])
	subtle.XORBytes(g.state[:], g.state[:], swap[:])
	g.held = g.held[:copy(g.held, g.held[whole:])]
	return len(data), nil
}

func (g *ghash) Sum(prefix []byte) []byte {
	var tag [16]byte
	subtle.XORBytes(tag[:], g.state[:], g.mask[:])
	return append(prefix, tag[:]...)
}

// multiply is the product in GCM's field, without branches on the data.
func multiply(x, y [16]byte) (product [16]byte) {
	high, low := binary.BigEndian.Uint64(y[:]), binary.BigEndian.Uint64(y[8:])
	var sumHigh, sumLow uint64
	for bit := range 128 {
		take := -uint64(x[bit/8] >> (7 - bit%8) & 1)
		sumHigh, sumLow = sumHigh^high&take, sumLow^low&take
		high, low = high>>1^0xE1<<56&-(low&1), low>>1|high<<63
	}
	binary.BigEndian.PutUint64(product[:], sumHigh)
	binary.BigEndian.PutUint64(product[8:], sumLow)
	return product
}
