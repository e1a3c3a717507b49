// Package translate checks a JavaScript regular expression and rewrites it in
// the part of the syntax that regexp2 gets right in either of its modes.
package translate

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// A Mode is what the flags say about syntax.
type Mode uint8

// The modes: no flag, u and v.
const (
	Legacy Mode = iota
	Unicode
	UnicodeSets
)

// A Result is a translated pattern.
type Result struct {
	// Text has the same groups as the source, without their names.
	Text string
	// Names has an entry for each group, from group 1. It is empty for an unnamed one.
	Names []string
}

// Shift is added to surrogates in Legacy mode, in patterns and subjects alike,
// because regexp2 cannot tell one surrogate from another. It moves them into a
// private-use plane that such subjects never reach.
const Shift = 0xF0000

const (
	end        = -1
	maxNesting = 1000
)

type translator struct {
	source  []rune
	at      int
	mode    Mode
	out     strings.Builder
	depth   int
	inClass bool

	names []string
	// open lists the names that can match together with the current position.
	open []string
	// known holds all the groups on a second pass, which references need.
	known        *Result
	hasReference bool
}

type problem string

// Pattern translates source, which is UTF-16. An error has V8's wording.
func Pattern(source []uint16, mode Mode) (result Result, err error) {
	defer func() {
		if failure := recover(); failure != nil {
			reason, ok := failure.(problem)
			if !ok {
				panic(failure)
			}
			err = errors.New(string(reason))
		}
	}()
	t := &translator{source: decode(source, mode), mode: mode}
	if result = t.whole(); t.hasReference {
		first := result
		result = (&translator{source: t.source, mode: mode, known: &first}).whole()
	}
	return result, nil
}

func decode(units []uint16, mode Mode) []rune {
	runes := make([]rune, 0, len(units))
	for i := 0; i < len(units); i++ {
		r := rune(units[i])
		if mode != Legacy && i+1 < len(units) {
			if pair := utf16.DecodeRune(r, rune(units[i+1])); pair != unicode.ReplacementChar {
				r, i = pair, i+1
			}
		}
		runes = append(runes, r)
	}
	return runes
}

func (t *translator) peek(ahead int) rune {
	if t.at+ahead < len(t.source) {
		return t.source[t.at+ahead]
	}
	return end
}

func (t *translator) next() rune {
	r := t.peek(0)
	t.at++
	return r
}

func (t *translator) accept(text string) bool {
	for i, r := range text {
		if t.peek(i) != r {
			return false
		}
	}
	t.at += len(text)
	return true
}

func (t *translator) strict() bool { return t.mode != Legacy }

func (t *translator) nest() {
	if t.depth++; t.depth > maxNesting {
		panic(problem("Regular expression too large"))
	}
}

func (t *translator) whole() Result {
	if t.alternatives(); t.peek(0) != end {
		panic(problem("Unmatched ')'"))
	}
	return Result{Text: t.out.String(), Names: t.names}
}

func (t *translator) alternatives() {
	before := len(t.open)
	var declared []string
	for {
		for c := t.peek(0); c != end && c != '|' && c != ')'; c = t.peek(0) {
			t.quantifier(t.atom())
		}
		declared, t.open = append(declared, t.open[before:]...), t.open[:before]
		if !t.accept("|") {
			break
		}
		t.out.WriteByte('|')
	}
	t.open = append(t.open, declared...)
}

// atom reports whether a quantifier may follow.
func (t *translator) atom() bool {
	switch c := t.next(); c {
	case '^', '$':
		t.out.WriteRune(c)
		return false
	case '.':
		t.out.WriteString(unfolded("."))
	case '(':
		return t.group()
	case '[':
		t.out.WriteString(t.class())
	case '\\':
		return t.escapedAtom()
	case '*', '+', '?':
		panic(problem("Nothing to repeat"))
	case '{':
		t.at--
		if _, ok := t.bounds(); ok {
			panic(problem("Nothing to repeat"))
		} else if t.strict() {
			panic(problem("Lone quantifier brackets"))
		}
		t.out.WriteString(t.literal(t.next()))
	default:
		if (c == '}' || c == ']') && t.strict() {
			panic(problem("Lone quantifier brackets"))
		}
		t.out.WriteString(t.literal(c))
	}
	return true
}

func (t *translator) literal(c rune) string {
	switch {
	case utf16.IsSurrogate(c) && t.strict():
		return fmt.Sprintf(`\u{%x}`, c)
	case utf16.IsSurrogate(c):
		return string(c + Shift)
	case c > unicode.MaxASCII || isDigit(c) || isLetter(c):
		return string(c)
	}
	const hex = "0123456789abcdef"
	return string([]byte{'\\', 'x', hex[c>>4], hex[c&15]})
}

func isDigit(c rune) bool  { return c >= '0' && c <= '9' }
func isLetter(c rune) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func (t *translator) quantifier(allowed bool) {
	var text string
	switch c := t.peek(0); c {
	case '*', '+', '?':
		text = string(t.next())
	case '{':
		var ok bool
		if text, ok = t.bounds(); !ok {
			if t.strict() && allowed {
				panic(problem("Incomplete quantifier"))
			}
			return
		}
	default:
		return
	}
	if !allowed && strings.HasSuffix(t.out.String(), ")") {
		panic(problem("Invalid quantifier"))
	} else if !allowed {
		panic(problem("Nothing to repeat"))
	}
	if t.out.WriteString(text); t.accept("?") {
		t.out.WriteByte('?')
	}
}

// bounds reads {n}, {n,} or {n,m}, or reads nothing.
func (t *translator) bounds() (text string, ok bool) {
	start := t.at
	t.at++
	if low, ok := t.number(); ok {
		text = "{" + strconv.Itoa(low)
		high := low
		if t.accept(",") {
			text += ","
			if high, ok = t.number(); ok {
				text += strconv.Itoa(high)
			} else {
				high = low
			}
		}
		if t.accept("}") {
			if high < low {
				panic(problem("numbers out of order in {} quantifier"))
			}
			return text + "}", true
		}
	}
	t.at = start
	return "", false
}

func (t *translator) number() (n int, ok bool) {
	for ; isDigit(t.peek(0)); ok = true {
		n = min(n*10+int(t.next()-'0'), math.MaxInt32-1)
	}
	return n, ok
}

func (t *translator) group() (repeatable bool) {
	start, closing := t.at-1, ")"
	repeatable = true
	switch {
	case !t.accept("?"):
		t.names = append(t.names, "")
		t.out.WriteByte('(')
	case t.accept("=") || t.accept("!"):
		if repeatable = !t.strict(); repeatable {
			t.out.WriteString("(?:")
			closing = "))"
		}
		t.out.WriteString(string(t.source[start:t.at]))
	case t.accept("<=") || t.accept("<!"):
		repeatable = false
		t.out.WriteString(string(t.source[start:t.at]))
	case t.accept("<"):
		name := t.groupName()
		if slices.Contains(t.open, name) {
			panic(problem("Duplicate capture group name"))
		}
		t.names, t.open = append(t.names, name), append(t.open, name)
		t.out.WriteByte('(')
	default:
		t.out.WriteString("(?" + t.modifiers() + ":")
	}
	t.nest()
	t.alternatives()
	if t.depth--; !t.accept(")") {
		panic(problem("Unterminated group"))
	}
	t.out.WriteString(closing)
	return repeatable
}

func (t *translator) modifiers() (text string) {
	for c := t.next(); c != ':'; c = t.next() {
		switch {
		case c == end || !strings.ContainsRune("ims-", c):
			panic(problem("Invalid group"))
		case c == '-' && strings.ContainsRune(text, c):
			panic(problem("Multiple dashes in flag group"))
		case strings.ContainsRune(text, c):
			panic(problem("Repeated flag in flag group"))
		}
		text += string(c)
	}
	if text == "-" {
		panic(problem("Invalid flag group"))
	}
	return strings.TrimSuffix(text, "-")
}

func (t *translator) groupName() string {
	var name []rune
	for !t.accept(">") || len(name) == 0 {
		c := t.next()
		if c == '\\' && t.accept("u") {
			c, _ = t.unicodeEscape(true)
		} else if pair := utf16.DecodeRune(c, t.peek(0)); pair != unicode.ReplacementChar {
			c, t.at = pair, t.at+1
		}
		starts := c == '$' || c == '_' || unicode.In(c, unicode.L, unicode.Nl)
		if !starts && (len(name) == 0 || c != 0x200c && c != 0x200d && !unicode.In(c, unicode.Nd, unicode.Mn, unicode.Mc, unicode.Pc)) {
			panic(problem("Invalid capture group name"))
		}
		name = append(name, c)
	}
	return string(name)
}
