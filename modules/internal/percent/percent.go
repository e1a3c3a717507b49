// Package percent encodes and decodes the %XX escapes of URLs and query strings.
package percent

import (
	"encoding/hex"
	"strings"
)

// Encode escapes every byte of text but ASCII letters, digits and those in keep.
func Encode(text, keep string) string {
	const digits = "0123456789ABCDEF"
	var encoded strings.Builder
	encoded.Grow(len(text))
	for _, b := range []byte(text) {
		if 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || strings.IndexByte(keep, b) >= 0 {
			encoded.WriteByte(b)
		} else {
			encoded.Write([]byte{'%', digits[b>>4], digits[b&0xf]})
		}
	}
	return encoded.String()
}

// Decode replaces each escape by its byte. Unlike net/url, it takes a malformed
// escape as plain text, which is what the URL standard asks.
func Decode(text string) []byte {
	decoded := make([]byte, 0, len(text))
	for at := 0; at < len(text); at++ {
		if text[at] == '%' && at+2 < len(text) {
			if longer, err := hex.AppendDecode(decoded, []byte(text[at+1:at+3])); err == nil {
				decoded = longer
				at += 2
				continue
			}
		}
		decoded = append(decoded, text[at])
	}
	return decoded
}
