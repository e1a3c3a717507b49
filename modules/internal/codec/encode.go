package codec

// Strings to bytes.

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// Encode returns the bytes that text stands for, in new memory.
func (e Encoding) Encode(text goja.Value) []byte { return e.Append([]byte{}, text) }

// Append appends the bytes that text stands for.
func (e Encoding) Append(dst []byte, text goja.Value) []byte {
	ascii, units := engine.Characters(text)
	switch {
	case e == UTF16LE:
		return appendUTF16(appendUTF16(dst, ascii), units)
	case e == UTF8 && units != nil:
		return appendUTF8(slices.Grow(dst, utf8Length(units)), units)
	case e == Hex:
		// Decoding stops at the first bad digit, and what came before it counts.
		dst, _ = hex.AppendDecode(dst, lowBytes(ascii, units))
		return dst
	case e == Base64 || e == Base64URL:
		return appendFromBase64(dst, lowBytes(ascii, units))
	}
	return append(dst, lowBytes(ascii, units)...)
}

// Write fills dst with as many whole characters of text as fit, and returns
// how many bytes they took.
func (e Encoding) Write(dst []byte, text goja.Value) int {
	ascii, units := engine.Characters(text)
	switch {
	case e == UTF8 && units != nil:
		_, written := WriteUTF8(dst, units)
		return written
	case e == UTF8 || e == Latin1 || e == ASCII:
		return copy(dst, lowBytes(ascii, units[:min(len(units), len(dst))]))
	case e == UTF16LE:
		dst = dst[:len(dst)&^1]
	}
	return copy(dst, e.Encode(text))
}

// WriteUTF8 fills dst with as many whole characters of units as fit.
func WriteUTF8(dst []byte, units []uint16) (read, written int) {
	for read < len(units) {
		character, width := firstRune(units[read:])
		if written+utf8.RuneLen(character) > len(dst) {
			break
		}
		written += utf8.EncodeRune(dst[written:], character)
		read += width
	}
	return read, written
}

// ByteLength is Buffer.byteLength. It takes base64 and hex to be well formed,
// so for those Encode may give fewer bytes.
func (e Encoding) ByteLength(text goja.Value) int {
	ascii, units := engine.Characters(text)
	length := len(ascii) + len(units)
	switch e {
	case UTF8:
		return len(ascii) + utf8Length(units)
	case UTF16LE:
		return length * 2
	case Hex:
		return length / 2
	case Base64, Base64URL:
		digits := lowBytes(ascii, units)
		for padding := 0; padding < 2 && length > 0 && digits[length-1] == '='; padding++ {
			length--
		}
		return length * 3 / 4
	default:
		return length
	}
}

// lowBytes returns the low byte of each character. It may share the string's memory.
func lowBytes(ascii []byte, units []uint16) []byte {
	if units == nil {
		return ascii
	}
	low := make([]byte, len(units))
	for i, unit := range units {
		low[i] = byte(unit)
	}
	return low
}

// firstRune reads one character. A lone surrogate reads as U+FFFD.
func firstRune(units []uint16) (character rune, width int) {
	character = rune(units[0])
	if !utf16.IsSurrogate(character) {
		return character, 1
	}
	if len(units) > 1 {
		if pair := utf16.DecodeRune(character, rune(units[1])); pair != utf8.RuneError {
			return pair, 2
		}
	}
	return utf8.RuneError, 1
}

func utf8Length(units []uint16) (length int) {
	for at := 0; at < len(units); {
		if units[at] < utf8.RuneSelf {
			at, length = at+1, length+1
			continue
		}
		character, width := firstRune(units[at:])
		at, length = at+width, length+utf8.RuneLen(character)
	}
	return length
}

func appendUTF8(dst []byte, units []uint16) []byte {
	for at := 0; at < len(units); {
		if units[at] < utf8.RuneSelf {
			at, dst = at+1, append(dst, byte(units[at]))
			continue
		}
		character, width := firstRune(units[at:])
		at, dst = at+width, utf8.AppendRune(dst, character)
	}
	return dst
}

func appendUTF16[Unit byte | uint16](dst []byte, units []Unit) []byte {
	dst = slices.Grow(dst, len(units)*2)
	for _, unit := range units {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(unit))
	}
	return dst
}

// appendFromBase64 takes both alphabets, skips other characters and stops at padding.
func appendFromBase64(dst, text []byte) []byte {
	if decoded, err := base64.StdEncoding.AppendDecode(dst, text); err == nil {
		return decoded
	}
	digits := make([]byte, 0, len(text))
	for _, c := range text {
		if c == '=' {
			break
		}
		switch {
		case c == '-':
			digits = append(digits, '+')
		case c == '_':
			digits = append(digits, '/')
		case c == '+', '/' <= c && c <= '9', 'A' <= c && c <= 'Z', 'a' <= c && c <= 'z':
			digits = append(digits, c)
		}
	}
	if len(digits)%4 == 1 {
		digits = digits[:len(digits)-1] // six bits make no byte
	}
	dst, _ = base64.RawStdEncoding.AppendDecode(dst, digits)
	return dst
}
