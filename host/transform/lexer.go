package transform

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type lexemeKind uint8

const (
	endOfInput lexemeKind = iota
	word
	punctuation
	quoted
	// operand is a number, regular expression, private name or template's end.
	operand
)

// A lexeme is one token of the source.
type lexeme struct {
	kind  lexemeKind
	text  string
	start int
	// depth counts the brackets around it.
	depth int
	// startsLine and followsDot describe what came before it.
	startsLine, followsDot bool
	// endsHead marks a bracket after which a statement starts: `if (a)`, `{ … }`.
	endsHead bool
}

func (t lexeme) end() int { return t.start + len(t.text) }

// is reports whether the lexeme is that keyword or punctuation.
func (t lexeme) is(text string) bool { return t.text == text && (!t.followsDot || t.kind != word) }

type bracket uint8

const (
	inExpression bracket = iota
	inStatement
	inTemplate
)

// A lexer splits JavaScript into tokens without parsing it, to find the syntax
// that goja's parser refuses. It tells a regular expression from a division by
// the token before it. It never fails: errors are the parser's to report.
type lexer struct {
	text              string
	at                int
	current, previous lexeme
	open              []bracket
}

func (l *lexer) advance() {
	l.previous = l.current
	start := skipTrivia(l.text, l.at)
	t := lexeme{
		start: start, depth: len(l.open), followsDot: l.previous.text == ".",
		startsLine: strings.ContainsAny(l.text[l.at:start], lineBreaks),
	}
	l.at = start
	if start < len(l.text) {
		t.kind = l.scan(&t)
	}
	l.at = min(l.at, len(l.text))
	t.text = l.text[start:l.at]
	l.current = t
}

func (l *lexer) scan(t *lexeme) lexemeKind {
	c, rest := l.text[l.at], l.text[l.at:]
	l.at++
	switch c {
	case '"', '\'':
		l.skipString(c)
		return quoted
	case '`':
		return l.skipTemplate()
	case '#':
		l.at = wordEnd(l.text, l.at)
		return operand
	case '/':
		if l.expectsOperand() && l.skipRegExp() {
			return operand
		}
	case '(', '[', '{':
		l.open = append(l.open, l.classify(c))
	case ')', ']', '}':
		if len(l.open) > 0 {
			closed := l.open[len(l.open)-1]
			l.open = l.open[:len(l.open)-1]
			if t.endsHead = closed == inStatement; closed == inTemplate {
				return l.skipTemplate()
			}
		}
	case '.', '+', '-', '=':
		for _, long := range [...]string{"...", "++", "--", "=>"} {
			if strings.HasPrefix(rest, long) {
				l.at += len(long) - 1
			}
		}
	default:
		if end := wordEnd(l.text, t.start); end > t.start {
			if l.at = end; c < '0' || c > '9' {
				return word
			}
			if strings.HasPrefix(l.text[end:], ".") {
				l.at = wordEnd(l.text, end+1)
			}
			return operand
		}
	}
	return punctuation
}

func (l *lexer) classify(opening byte) bracket {
	p := l.previous
	isHead := opening == '(' && (p.is("if") || p.is("while") || p.is("for") || p.is("with"))
	isBlock := opening == '{' && (!l.expectsOperand() || p.endsHead || p.text == "" ||
		p.is(";") || p.is("{") || p.is("=>") || p.is("else") || p.is("do"))
	if isHead || isBlock {
		return inStatement
	}
	return inExpression
}

func (l *lexer) expectsOperand() bool {
	switch p := l.previous; p.text {
	case ")", "]", "}":
		return p.endsHead
	case "++", "--":
		return false
	case "return", "typeof", "instanceof", "in", "of", "new", "delete", "void", "throw", "case", "do", "else",
		"yield", "await", "default":
		return !p.followsDot
	default:
		return p.kind == punctuation || p.kind == endOfInput
	}
}

func (l *lexer) skipString(quote byte) {
	for ; l.at < len(l.text) && l.text[l.at] != '\n'; l.at++ {
		switch c := l.text[l.at]; {
		case c == quote:
			l.at++
			return
		case c == '\\' && strings.HasPrefix(l.text[l.at+1:], "\r\n"):
			l.at += 2
		case c == '\\':
			l.at++
		}
	}
}

// skipTemplate stops after the closing quote, or where an expression starts.
func (l *lexer) skipTemplate() lexemeKind {
	for ; l.at < len(l.text); l.at++ {
		switch c := l.text[l.at]; {
		case c == '\\':
			l.at++
		case c == '`':
			l.at++
			return operand
		case c == '$' && strings.HasPrefix(l.text[l.at+1:], "{"):
			l.at += 2
			l.open = append(l.open, inTemplate)
			return punctuation
		}
	}
	return operand
}

// skipRegExp reports false when nothing on the line closes the slash. It then
// skips what it read all the same, which keeps scanning linear.
func (l *lexer) skipRegExp() bool {
	for inClass := false; l.at < len(l.text) && l.text[l.at] != '\n'; l.at++ {
		switch c := l.text[l.at]; {
		case c == '\\':
			l.at++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			l.at = wordEnd(l.text, l.at+1)
			return true
		}
	}
	return false
}

func isWide(c byte) bool { return c >= utf8.RuneSelf }

func isWideSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

// wordEnd returns where the identifier characters from at on stop.
func wordEnd(text string, at int) int {
	for at < len(text) {
		switch c := text[at]; {
		case c|0x20 >= 'a' && c|0x20 <= 'z', c >= '0' && c <= '9', c == '_', c == '$':
			at++
		case c == '\\':
			if at++; strings.HasPrefix(text[at:], "u{") {
				at = min(hexEnd(text, at+2)+1, len(text))
			}
		case isWide(c):
			r, size := utf8.DecodeRuneInString(text[at:])
			if isWideSpace(r) {
				return at
			}
			at += size
		default:
			return at
		}
	}
	return at
}

func hexEnd(text string, at int) int {
	return len(text) - len(strings.TrimLeft(text[at:], "0123456789abcdefABCDEF"))
}

// skipTrivia returns where the white space and comments from at on stop.
func skipTrivia(text string, at int) int {
	for at < len(text) {
		switch c := text[at]; {
		case c == ' ' || c >= '\t' && c <= '\r':
			at++
		case c == '/' && strings.HasPrefix(text[at+1:], "/"):
			length := strings.IndexAny(text[at:], "\n\r")
			if length < 0 {
				return len(text)
			}
			at += length
		case c == '/' && strings.HasPrefix(text[at+1:], "*"):
			length := strings.Index(text[at+2:], "*/")
			if length < 0 {
				return len(text)
			}
			at += length + len("/**/")
		case isWide(c):
			r, size := utf8.DecodeRuneInString(text[at:])
			if !isWideSpace(r) {
				return at
			}
			at += size
		default:
			return at
		}
	}
	return at
}

// lexemeAt returns the token that starts at an offset.
func lexemeAt(text string, offset int) lexeme {
	l := lexer{text: text, at: offset}
	l.advance()
	return l.current
}
