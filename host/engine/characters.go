package engine

import (
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// Characters returns the memory behind String(v), which must not be changed.
// goja holds a string either as ASCII or as UTF-16; units is nil for the former.
func Characters(v goja.Value) (ascii []byte, units []uint16) {
	text, ok := v.(goja.String)
	if !ok {
		if text, ok = v.ToString().(goja.String); !ok {
			text = raw.NewStringValue(v.String())
		}
	}
	narrow, units := raw.Text(text)
	if units != nil {
		return nil, units
	}
	return raw.BytesOf(narrow), nil
}

// ASCIIString makes a string that owns ascii, whose bytes must all be below 0x80.
func ASCIIString(ascii []byte) goja.String {
	return raw.ASCII(raw.StringOf(ascii))
}

// UTF16String makes a string of the code units that fill appends, lone
// surrogates included. capacity is how many to make room for.
func UTF16String(capacity int, fill func(units []uint16) []uint16) goja.String {
	marked := make([]uint16, 1, capacity+1)
	marked[0] = unistring.BOM
	marked = fill(marked)
	for _, unit := range marked[1:] {
		if unit >= 0x80 {
			return raw.StringFromName(unistring.FromUtf16(marked))
		}
	}
	return goja.StringFromUTF16(marked[1:])
}

// WTF8 is v.String(), with three bytes for each lone surrogate in place of U+FFFD.
func WTF8(v goja.Value) string {
	ascii, units := raw.Text(raw.ToString(v))
	if units == nil {
		return ascii
	}
	var text []byte
	for at := 0; at < len(units); at++ {
		r := rune(units[at])
		if at+1 < len(units) && utf16.DecodeRune(r, rune(units[at+1])) != utf8.RuneError {
			r, at = utf16.DecodeRune(r, rune(units[at+1])), at+1
		}
		if utf16.IsSurrogate(r) {
			text = append(text, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		} else {
			text = utf8.AppendRune(text, r)
		}
	}
	return raw.StringOf(text)
}

// FromWTF8 is the reverse of [WTF8].
func FromWTF8(text string) goja.Value {
	if utf8.ValidString(text) {
		return String(text)
	}
	return UTF16String(len(text), func(units []uint16) []uint16 {
		for text != "" {
			r, width := utf8.DecodeRuneInString(text)
			if width == 1 && len(text) >= 3 && text[0] == 0xED {
				units, text = append(units, 0xD000|uint16(text[1]&0x3F)<<6|uint16(text[2]&0x3F)), text[3:]
			} else {
				units, text = utf16.AppendRune(units, r), text[width:]
			}
		}
		return units
	})
}
