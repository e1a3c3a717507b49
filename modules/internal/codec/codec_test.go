package codec

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

var all = []Encoding{UTF8, UTF16LE, Latin1, ASCII, Base64, Base64URL, Hex}

// randomBytes favours the bytes at which UTF-8 and UTF-16 change their minds.
func randomBytes(random *rand.Rand) []byte {
	edges := []byte{0, 'a', 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xD8, 0xDC, 0xE0, 0xE2, 0xED, 0xF0, 0xF4, 0xF5, 0xFF}
	data := make([]byte, random.IntN(40))
	for i := range data {
		data[i] = edges[random.IntN(len(edges))]
	}
	return data
}

func TestNamesRoundTrip(t *testing.T) {
	for _, encoding := range all {
		if parsed, ok := Parse(encoding.String()); !ok || parsed != encoding {
			t.Errorf("Parse(%q) = %v, %v", encoding, parsed, ok)
		}
	}
	if _, ok := Parse("utf-32"); ok {
		t.Error("utf-32 was accepted")
	}
}

func TestBytesSurviveLosslessEncodings(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		data := randomBytes(random)
		for _, encoding := range all {
			if encoding == ASCII || encoding == UTF8 && !utf8.Valid(data) || encoding == UTF16LE && len(data)%2 == 1 {
				continue
			}
			text := encoding.Decode(data)
			if back := encoding.Encode(text); !bytes.Equal(back, data) || encoding.ByteLength(text) != len(data) {
				t.Fatalf("%v: %x came back as %x, of length %d", encoding, data, back, encoding.ByteLength(text))
			}
		}
	}
}

func TestCutOffSequenceIsOneReplacement(t *testing.T) {
	for input, want := range map[string]string{
		"\xE2\x82":         "\uFFFD",
		"\xF0\x9F\x8Ea":    "\uFFFDa",
		"\xED\xA0\x80":     "\uFFFD\uFFFD\uFFFD",
		"\xC0\x80\xE2\x82": "\uFFFD\uFFFD\uFFFD",
	} {
		if got := UTF8.Decode([]byte(input)).String(); got != want {
			t.Errorf("%x decoded to %+q, want %+q", input, got, want)
		}
	}
}

func TestWriteKeepsCharactersWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 2000 {
		text := UTF16LE.Decode(randomBytes(random))
		whole := UTF8.Encode(text)
		room := make([]byte, random.IntN(len(whole)+2))
		written := room[:UTF8.Write(room, text)]
		_, next := utf8.DecodeRune(whole[len(written):])
		if !bytes.HasPrefix(whole, written) || !utf8.Valid(written) || next > 0 && len(written)+next <= len(room) {
			t.Fatalf("%x of %x went into %d bytes", written, whole, len(room))
		}
	}
}

func checkPieces(t *testing.T, data []byte, size int) {
	t.Helper()
	for _, encoding := range all {
		decoder := Decoder{Encoding: encoding}
		text := goja.StringFromUTF16(nil)
		for piece := range slices.Chunk(data, size) {
			text = text.Concat(decoder.Write(piece))
		}
		if text = text.Concat(decoder.End()); !text.StrictEquals(encoding.Decode(data)) {
			t.Fatalf("%v: %x in pieces of %d gave %+q", encoding, data, size, text)
		}
	}
}

func TestPiecesDecodeLikeTheWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		checkPieces(t, randomBytes(random), 1+random.IntN(5))
	}
}

func FuzzCodec(f *testing.F) {
	f.Add([]byte("aé€🎉\xF0\x9F"), byte(1))
	f.Add([]byte("YW Jj-_\n=Y"), byte(2))
	f.Fuzz(func(t *testing.T, data []byte, size byte) {
		checkPieces(t, data, 1+int(size))
		text := engine.String(string(data))
		for _, encoding := range all {
			if encoded := encoding.Encode(text); len(encoded) > encoding.ByteLength(text) {
				t.Fatalf("%v: %q took %d bytes, more than its ByteLength", encoding, data, len(encoded))
			}
		}
	})
}
