package ciphers

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/crypto/chacha20poly1305"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func randomBytes(random *rand.Rand, size int) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return data
}

func inPieces(c Cipher, input []byte, size int) ([]byte, error) {
	var output []byte
	for piece := range slices.Chunk(input, size) {
		output = append(output, must(c.Update(piece))...)
	}
	rest, err := c.Final()
	return append(output, rest...), err
}

func TestStreamingAEADMatchesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 600 {
		name, key, iv := "chacha20-poly1305", randomBytes(random, 32), randomBytes(random, 12)
		library := must(chacha20poly1305.New(key))
		if round%3 > 0 {
			if name = "aes-256-gcm"; round%3 == 2 {
				iv = randomBytes(random, 1+random.IntN(64))
			}
			library = must(cipher.NewGCMWithNonceSize(must(aes.NewCipher(key)), len(iv)))
		}
		message, aad := randomBytes(random, random.IntN(400)), randomBytes(random, random.IntN(50))
		start := func(decrypt bool) Authenticated {
			c := must(must(Find(name)).Start(Options{Key: key, IV: iv, Decrypt: decrypt})).(Authenticated)
			c.AddAAD(aad[:len(aad)/2])
			c.AddAAD(aad[len(aad)/2:])
			return c
		}
		sealer := start(false)
		sealed := must(inPieces(sealer, message, 1+random.IntN(200)))
		if !bytes.Equal(slices.Concat(sealed, sealer.Tag()), library.Seal(nil, iv, message, aad)) {
			t.Fatalf("round %d: %s differs from the library", round, name)
		}
		for flip := range byte(2) {
			opener, tag := start(true), sealer.Tag()
			tag[round%16] ^= flip
			if err := opener.SetTag(tag); err != nil {
				t.Fatal(err)
			}
			if opened, err := inPieces(opener, sealed, 33); !bytes.Equal(opened, message) || (err != nil) != (flip == 1) {
				t.Fatalf("round %d: %s with tag flip %d gave error %v", round, name, flip, err)
			}
		}
		if _, err := inPieces(start(true), sealed, 33); err == nil {
			t.Fatalf("%s opened a message without a tag", name)
		}
	}
}

func TestGCMCounterWrapsAt32Bits(t *testing.T) {
	block := must(aes.NewCipher(make([]byte, 16)))
	got, want := make([]byte, 32), make([]byte, 32)
	last := [16]byte{11: 7, 12: 0xFF, 13: 0xFF, 14: 0xFF, 15: 0xFF}
	newCounter32(block, last).XORKeyStream(got, got)
	block.Encrypt(want, last[:])
	block.Encrypt(want[16:], []byte{11: 7, 15: 0})
	if !bytes.Equal(got, want) {
		t.Errorf("key stream %x, want %x", got, want)
	}
}

func TestPieceSizeChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, spec := range All() {
		if spec.Mode == "wrap" || spec.Mode == "ccm" || spec.Mode == "ocb" { // these take a message whole
			continue
		}
		for range 20 {
			options := Options{Key: randomBytes(random, spec.KeySize), IV: randomBytes(random, spec.IVSize)}
			message := randomBytes(random, random.IntN(100))
			whole := must(inPieces(must(spec.Start(options)), message, 1000))
			if pieces := must(inPieces(must(spec.Start(options)), message, 1+random.IntN(20))); !bytes.Equal(pieces, whole) {
				t.Fatalf("%s: pieces gave %x, the whole %x", spec.Name, pieces, whole)
			}
			options.Decrypt = true
			if back, _ := inPieces(must(spec.Start(options)), whole, 1+random.IntN(20)); !bytes.Equal(back, message) {
				t.Fatalf("%s: %x came back as %x", spec.Name, message, back)
			}
		}
	}
}

func TestWrongPaddingIsRefused(t *testing.T) {
	for _, block := range []string{"0102030405060700", "0102030405060709", "0102030405020303"} {
		if _, err := unpad(must(hex.DecodeString(block))); err == nil {
			t.Errorf("%s was accepted", block)
		}
	}
}
