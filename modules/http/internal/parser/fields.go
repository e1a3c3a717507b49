package parser

import (
	"bytes"

	"golang.org/x/net/http/httpguts"
)

func (p *Parser) readField(line []byte) *Error {
	if p.Lenient && (line[0] == ' ' || line[0] == '\t') && p.state == atField && len(p.text) > p.fieldsAt {
		// A folded line continues the previous value.
		p.text = append(append(p.text[:len(p.text)-1], bytes.TrimRight(line, " \t")...), '\n')
		return p.count(len(line))
	}
	name, value, hasColon := bytes.Cut(line, []byte{':'})
	if !hasColon || !IsToken(name) {
		return &Error{"HPE_INVALID_HEADER_TOKEN", "Invalid header token"}
	}
	value = bytes.Trim(value, " \t")
	for _, b := range value {
		if b == '\r' {
			return &Error{"HPE_LF_EXPECTED", "Missing expected LF after header value"}
		}
		if !IsFieldByte(b) && !p.Lenient {
			return &Error{"HPE_INVALID_HEADER_TOKEN", "Invalid header value char"}
		}
	}
	if err := p.count(len(name) + len(value)); err != nil {
		return err
	}
	p.text = append(append(append(append(p.text, name...), ':'), value...), '\n')
	return p.noteField(name, value)
}

// IsToken reports whether text may be a field's name or a method.
func IsToken[T string | []byte](text T) bool {
	for at := range len(text) {
		if !httpguts.IsTokenRune(rune(text[at])) {
			return false
		}
	}
	return len(text) > 0
}

// IsFieldByte reports whether b may be in a field's value.
func IsFieldByte(b byte) bool { return b >= ' ' && b != 0x7f || b == '\t' }
