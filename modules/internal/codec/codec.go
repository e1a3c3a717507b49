// Package codec converts between JavaScript strings and bytes in Node's
// encodings. Like Node, it accepts any input: what cannot be converted is
// replaced or skipped.
package codec

import (
	"strings"

	"github.com/dop251/goja"
)

// An Encoding is one of those that Buffer knows. The zero value is UTF-8.
type Encoding uint8

// The encodings.
const (
	UTF8 Encoding = iota
	UTF16LE
	Latin1
	ASCII
	Base64
	Base64URL
	Hex
)

// MaxStringLength is the most characters that a decoded string may have, as in V8.
const MaxStringLength = 1<<29 - 24

// Parse finds an encoding by any of its names, in any case.
func Parse(name string) (encoding Encoding, ok bool) {
	switch strings.ToLower(name) {
	case "utf8", "utf-8":
		return UTF8, true
	case "utf16le", "utf-16le", "ucs2", "ucs-2":
		return UTF16LE, true
	case "latin1", "binary":
		return Latin1, true
	case "ascii":
		return ASCII, true
	case "base64":
		return Base64, true
	case "base64url":
		return Base64URL, true
	case "hex":
		return Hex, true
	}
	return UTF8, false
}

// ParseValue is Parse for a script's argument. Anything but a known name gives
// UTF-8 and false.
func ParseValue(name goja.Value) (encoding Encoding, ok bool) {
	if text, isText := name.(goja.String); isText {
		return Parse(text.String())
	}
	return UTF8, false
}

// String returns the encoding's usual name.
func (e Encoding) String() string {
	return [...]string{"utf8", "utf16le", "latin1", "ascii", "base64", "base64url", "hex"}[e]
}
