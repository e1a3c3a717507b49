package engine

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

//go:linkname devirtualizeString github.com/dop251/goja.devirtualizeString
func devirtualizeString(s goja.String) (ascii string, marked []uint16)

//go:linkname stringValueFromRaw github.com/dop251/goja.stringValueFromRaw
func stringValueFromRaw(raw unistring.String) goja.String

// Characters returns the memory behind String(v), which must not be changed.
// goja holds a string either as ASCII or as UTF-16; units is nil for the former.
func Characters(v goja.Value) (ascii []byte, units []uint16) {
	text, ok := v.(goja.String)
	if !ok {
		if text, ok = v.ToString().(goja.String); !ok {
			text = raw.NewStringValue(v.String())
		}
	}
	narrow, marked := devirtualizeString(text)
	if marked != nil {
		return nil, marked[1:]
	}
	return unsafe.Slice(unsafe.StringData(narrow), len(narrow)), nil
}

// ASCIIString makes a string that owns ascii, whose bytes must all be below 0x80.
func ASCIIString(ascii []byte) goja.String {
	return stringValueFromRaw(unistring.String(unsafe.String(unsafe.SliceData(ascii), len(ascii))))
}

// UTF16String makes a string of the code units that fill appends, lone
// surrogates included. capacity is how many to make room for.
func UTF16String(capacity int, fill func(units []uint16) []uint16) goja.String {
	marked := make([]uint16, 1, capacity+1)
	marked[0] = unistring.BOM
	marked = fill(marked)
	for _, unit := range marked[1:] {
		if unit >= 0x80 {
			return stringValueFromRaw(unistring.FromUtf16(marked))
		}
	}
	return goja.StringFromUTF16(marked[1:])
}
