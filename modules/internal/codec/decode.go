package codec

// Bytes to strings.

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/errcode"
)

// Decode returns the string for data, which it does not keep.
func (e Encoding) Decode(data []byte) goja.String {
	switch e {
	case Hex:
		return engine.ASCIIString(hex.AppendEncode(nil, data))
	case Base64:
		return engine.ASCIIString(base64.StdEncoding.AppendEncode(nil, data))
	case Base64URL:
		return engine.ASCIIString(base64.RawURLEncoding.AppendEncode(nil, data))
	case UTF16LE:
		return decodeUTF16(data)
	default:
		if IsASCII(data) {
			return engine.ASCIIString(bytes.Clone(data))
		}
	}
	if e == UTF8 {
		return decodeUTF8(data)
	}
	mask := byte(0xFF)
	if e == ASCII {
		mask = 0x7F
	}
	return engine.UTF16String(len(data), func(units []uint16) []uint16 {
		for _, b := range data {
			units = append(units, uint16(b&mask))
		}
		return units
	})
}

// FromLatin1 is Latin1.Decode for a header's text, which needs no copy if it is ASCII.
func FromLatin1(text string) goja.Value {
	for at := range len(text) {
		if text[at] >= utf8.RuneSelf {
			return Latin1.Decode([]byte(text))
		}
	}
	return engine.String(text)
}

// CheckSize throws unless the string for size bytes is sure to fit in MaxStringLength.
func (e Encoding) CheckSize(errors *errcode.Factory, size int) {
	switch e {
	case Hex:
		size *= 2
	case Base64, Base64URL:
		size = base64.StdEncoding.EncodedLen(size)
	case UTF16LE:
		size /= 2
	default:
	}
	if size > MaxStringLength {
		panic(errors.Plain(engine.Error, "ERR_STRING_TOO_LONG", fmt.Sprintf("Cannot create a string longer than %#x characters", MaxStringLength)))
	}
}

// IsASCII reports whether every byte is below 0x80.
func IsASCII(data []byte) bool {
	for ; len(data) >= 16; data = data[16:] {
		if (binary.LittleEndian.Uint64(data)|binary.LittleEndian.Uint64(data[8:]))&0x8080808080808080 != 0 {
			return false
		}
	}
	for _, b := range data {
		if b >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func decodeUTF16(data []byte) goja.String {
	return engine.UTF16String(len(data)/2, func(units []uint16) []uint16 {
		for ; len(data) >= 2; data = data[2:] {
			units = append(units, binary.LittleEndian.Uint16(data))
		}
		return units
	})
}

func decodeUTF8(data []byte) goja.String {
	return engine.UTF16String(len(data), func(units []uint16) []uint16 {
		for at := 0; at < len(data); {
			if data[at] < utf8.RuneSelf {
				at, units = at+1, append(units, uint16(data[at]))
				continue
			}
			character, width := utf8.DecodeRune(data[at:])
			if width == 1 {
				// Go replaces each byte of a cut-off sequence; the web, the whole of it.
				for at+width < len(data) && !utf8.FullRune(data[at:at+width+1]) {
					width++
				}
			}
			at, units = at+width, utf16.AppendRune(units, character)
		}
		return units
	})
}
