// Package text measures strings as JavaScript and terminals do.
package text

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Length is what JavaScript gives as s.length.
func Length(s string) int {
	length := 0
	for _, r := range s {
		length += utf16.RuneLen(r)
	}
	return length
}

// Width counts the terminal columns of s. Like Node it adds up code points, so a
// joined emoji counts as its parts.
func Width(s string) int {
	width := 0
	for _, r := range norm.NFC.String(s) {
		switch {
		case r >= utf8.RuneSelf:
			width += min(uniseg.StringWidth(string(r)), 2)
		case r >= ' ' && r != '\x7f':
			width++
		}
	}
	return width
}

var escapeSequence = sync.OnceValue(func() *regexp.Regexp {
	const (
		opener  = `[\x1b\x{9b}][\[\]()#;?]*`
		command = `[[:alnum:]]*(?:;[\w/#&.:=?%@~-]*)*(?:\a|\x1b\\|\x{9c})`
		control = `(?:\d{1,4}(?:;\d{0,4})*)?[\dA-PR-TZcf-nq-uy=><~]`
	)
	return regexp.MustCompile(opener + "(?:" + command + "|" + control + ")")
})

// StripEscapes removes terminal escape sequences.
func StripEscapes(s string) string {
	if !strings.ContainsAny(s, "\x1b\u009b") {
		return s
	}
	return escapeSequence().ReplaceAllLiteralString(s, "")
}
