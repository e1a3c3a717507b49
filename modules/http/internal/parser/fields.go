package parser

// Reads field lines.

import (
	"bytes"

	"golang.org/x/net/http/httpguts"
)

// folds reports whether a line that starts with first continues the previous value.
func (p *Parser) folds(first byte) bool {
	return p.Lenient && (first == ' ' || first == '\t') && p.state == atField && len(p.text) > p.fieldsAt
}

// readField takes a line that screenField has passed.
func (p *Parser) readField(line []byte) *Error {
	if p.folds(line[0]) {
		p.text = append(append(p.text[:len(p.text)-1], bytes.TrimRight(line, " \t")...), '\n')
		return p.count(len(line))
	}
	name, value, hasColon := bytes.Cut(line, []byte{':'})
	if !hasColon {
		return errFieldName
	}
	padded := bytes.TrimLeft(value, " \t")
	value = bytes.TrimRight(padded, " \t")
	if err := p.count(len(name) + len(value)); err != nil {
		return err
	}
	p.text = append(append(append(append(p.text, name...), ':'), value...), '\n')
	return p.noteField(name, value, padded)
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
