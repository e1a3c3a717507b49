// Cutting the text of a date into pieces.

package dates

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota
	digits
	letters
	space
	// other is one character, or a comment in parentheses.
	other
)

type token struct {
	kind tokenKind
	text string
}

// tokens is the text that is left.
type tokens string

func isSpace(r rune) bool { return r == '\uFEFF' || r != '\u0085' && unicode.IsSpace(r) }
func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// isLetter is generous: brackets, underscores and all other scripts count.
func isLetter(r rune) bool { return r >= 'A' && !isSpace(r) }

func (t tokens) peek() token {
	text := string(t)
	run := func(kind tokenKind, belongs func(rune) bool) token {
		return token{kind, text[:len(text)-len(strings.TrimLeftFunc(text, belongs))]}
	}
	switch first, width := utf8.DecodeRuneInString(text); {
	case text == "" || first == 0:
		return token{}
	case isDigit(first):
		return run(digits, isDigit)
	case isLetter(first):
		return run(letters, isLetter)
	case isSpace(first):
		return token{space, text[:width]}
	case first == '(':
		return token{other, text[:commentLength(text)]}
	}
	return token{other, text[:1]}
}

func commentLength(text string) int {
	for at, depth := 0, 0; at < len(text); at++ {
		switch text[at] {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return len(text)
}

func (t *tokens) next() token {
	found := t.peek()
	*t = (*t)[len(found.text):]
	return found
}

// skip takes the next token if it is the given one, in either case.
func (t *tokens) skip(text string) bool {
	found := strings.EqualFold(t.peek().text, text)
	if found {
		t.next()
	}
	return found
}

// fixed takes a number of exactly so many digits, within limits.
func (t *tokens) fixed(width, least, most int) (int, bool) {
	found := t.peek()
	if found.kind != digits || len(found.text) != width || found.number() < least || found.number() > most {
		return 0, false
	}
	return t.next().number(), true
}

func (t token) sign() int {
	switch t.text {
	case "+":
		return 1
	case "-":
		return -1
	}
	return 0
}

// keptDigits is how many digits count, after the leading zeros.
const keptDigits = 9

func (t token) number() (value int) {
	significant := strings.TrimLeft(t.text, "0")
	for _, digit := range significant[:min(len(significant), keptDigits)] {
		value = value*10 + int(digit-'0')
	}
	return value
}

// thousandths reads the digits after a decimal point.
func (t token) thousandths() int {
	value := t.number() * 100
	for range min(len(t.text), keptDigits) - 1 {
		value /= 10
	}
	return value
}
