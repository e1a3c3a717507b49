package codec

// Bytes to strings, piece by piece.

import (
	"math/bits"
	"slices"
	"unicode/utf8"

	"github.com/dop251/goja"
)

// A Decoder decodes bytes that arrive in pieces, holding back the start of a
// character until the rest of it comes.
type Decoder struct {
	Encoding Encoding
	// Eager gives up at once on UTF-8 that can no longer become valid, as the web
	// does. Node's StringDecoder waits for as many bytes as the first one promised.
	Eager bool
	// Held is what has been written but not yet decoded.
	Held []byte
}

// Write returns the characters that data completes.
func (d *Decoder) Write(data []byte) goja.String { return d.Encoding.Decode(d.Complete(data)) }

// Complete is Write without the decoding: it returns the characters' bytes.
func (d *Decoder) Complete(data []byte) []byte {
	if len(d.Held) > 0 {
		data = slices.Concat(d.Held, data)
	}
	whole := len(data) - d.unfinished(data)
	d.Held = append(d.Held[:0], data[whole:]...)
	return data[:whole]
}

// End returns what was held back, and readies the Decoder for new input.
func (d *Decoder) End() goja.String {
	rest := d.Encoding.Decode(d.Held)
	d.Held = d.Held[:0]
	return rest
}

// unfinished counts the bytes at the end of data that are part of a character.
func (d *Decoder) unfinished(data []byte) int {
	switch d.Encoding {
	case UTF8:
		for count := 1; count < utf8.UTFMax && count <= len(data); count++ {
			if tail := data[len(data)-count:]; utf8.RuneStart(tail[0]) {
				promised := bits.LeadingZeros8(^tail[0])
				if count < promised && promised <= utf8.UTFMax && (!d.Eager || !utf8.FullRune(tail)) {
					return count
				}
				break
			}
		}
	case UTF16LE:
		odd := len(data) % 2
		if last := len(data) - odd - 1; last > 0 && data[last]&0xFC == 0xD8 && (odd == 0 || len(d.Held) >= 2 && len(data) == 3) {
			return odd + 2 // a leading surrogate
		}
		return odd
	case Base64, Base64URL:
		return len(data) % 3
	default:
	}
	return 0
}
