package json

import (
	"slices"
	"strconv"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

// A unit is an element of a JavaScript string, as goja stores it.
type unit interface{ byte | uint16 }

const endOfText = -1

// A parser keeps its own stack, so depth costs only memory.
type parser[T unit] struct {
	realm *raw.Realm
	// shapes is nil while the shortcuts are off.
	shapes *objects.Realm
	source goja.String
	text   []T
	at     int

	open []container
	// values and names hold the members of the open containers.
	values []goja.Value
	names  []unistring.String

	// knownNames lets objects share the text of their keys.
	knownNames [64]unistring.String
	scratch    []uint16
	// sources is nil unless a reviver will want it. spans runs beside values.
	sources sources
	spans   []span
}

type container struct {
	isObject bool
	// first is the position in values of the first member.
	first int
}

func (p *parser[T]) peek() int {
	if p.at < len(p.text) {
		return int(p.text[p.at])
	}
	return endOfText
}

// next returns the first character after any whitespace.
func (p *parser[T]) next() int {
	for ; p.at < len(p.text); p.at++ {
		if c := p.text[p.at]; c > ' ' || c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			return int(c)
		}
	}
	return endOfText
}

func (p *parser[T]) accept(c int) bool {
	if p.next() != c {
		return false
	}
	p.at++
	return true
}

func (p *parser[T]) document() goja.Value {
	for {
		p.next()
		start := p.at
		value := p.valueOrOpening()
		for value != nil {
			if len(p.open) == 0 {
				if p.next() != endOfText {
					p.fail("Unexpected non-whitespace character after JSON")
				}
				p.sources.record(nil, "", value, span{start, p.at})
				return value
			}
			p.values = append(p.values, value)
			if p.sources != nil {
				p.spans = append(p.spans, span{start, p.at})
			}
			value = p.commaOrClosing()
		}
	}
}

// valueOrOpening returns nil after it has opened a container that has members.
func (p *parser[T]) valueOrOpening() goja.Value {
	switch c := p.peek(); {
	case c == '"':
		return raw.StringFromName(p.quoted())
	case c == '-' || isDigit(c):
		return p.number()
	case c == '{' || c == '[':
		p.at++
		p.open = append(p.open, container{isObject: c == '{', first: len(p.values)})
		if p.accept(c + 2) { // each closing bracket is two codes after its opening one
			return p.close()
		}
		if c == '{' {
			p.key("Expected property name or '}' in JSON")
		}
		return nil
	case c == 't':
		return p.word("true", raw.Bool(true))
	case c == 'f':
		return p.word("false", raw.Bool(false))
	case c == 'n':
		return p.word("null", goja.Null())
	}
	panic(p.unexpected())
}

// commaOrClosing returns the innermost container if it ends here, or nil.
func (p *parser[T]) commaOrClosing() goja.Value {
	isObject := p.open[len(p.open)-1].isObject
	switch {
	case p.accept(','):
		if isObject {
			p.key("Expected double-quoted property name in JSON")
		}
		return nil
	case isObject && !p.accept('}'):
		p.fail("Expected ',' or '}' after property value in JSON")
	case !isObject && !p.accept(']'):
		p.fail("Expected ',' or ']' after array element in JSON")
	}
	return p.close()
}

func (p *parser[T]) close() goja.Value {
	closed := p.open[len(p.open)-1]
	members := p.values[closed.first:]
	p.open, p.values = p.open[:len(p.open)-1], p.values[:closed.first]
	var result *goja.Object
	var names []unistring.String
	if closed.isObject {
		first := len(p.names) - len(members)
		names, p.names = p.names[first:], p.names[:first]
		result = p.object(names, members)
	} else {
		result = p.realm.Array(slices.Clone(members)...)
	}
	if p.sources != nil {
		p.sources.recordMembers(result, names, members, p.spans[closed.first:])
		p.spans = p.spans[:closed.first]
	}
	return result
}

func (p *parser[T]) object(names []unistring.String, members []goja.Value) *goja.Object {
	if p.shapes != nil {
		if record := p.shapes.NewRecord(names, members); record != nil {
			return record
		}
	}
	values := make(map[unistring.String]goja.Value, len(names))
	distinct := make([]unistring.String, 0, len(names))
	for i, name := range names {
		if values[name] = members[i]; len(values) > len(distinct) {
			distinct = append(distinct, name)
		}
	}
	return p.realm.NewPlain(distinct, values)
}

func (p *parser[T]) key(otherwise string) {
	if p.next() != '"' {
		p.fail(otherwise)
	}
	p.names = append(p.names, p.name())
	if !p.accept(':') {
		p.fail("Expected ':' after property name in JSON")
	}
}

func (p *parser[T]) name() unistring.String {
	plain, ok := p.plain()
	if !ok {
		return p.escaped()
	}
	hash := uint(len(plain))
	for _, c := range plain {
		hash = hash*31 + uint(c)
	}
	known := &p.knownNames[hash%uint(len(p.knownNames))]
	if !slices.EqualFunc(plain, raw.BytesOf(string(*known)), func(a T, b byte) bool { return a == T(b) }) {
		*known = narrow(plain)
	}
	return *known
}

func (p *parser[T]) quoted() unistring.String {
	if plain, ok := p.plain(); ok {
		return narrow(plain)
	}
	return p.escaped()
}

// plain reads a string if it is ASCII without escapes.
func (p *parser[T]) plain() (content []T, ok bool) {
	rest := p.text[p.at+1:]
	for i, c := range rest {
		if c == '"' {
			p.at += i + 2
			return rest[:i], true
		}
		if c < ' ' || c == '\\' || c > 0x7f {
			break
		}
	}
	return nil, false
}

// narrow copies ASCII text, so that a small value does not keep the document alive.
func narrow[T unit](text []T) unistring.String {
	bytes := make([]byte, len(text))
	for i, c := range text {
		bytes[i] = byte(c)
	}
	return unistring.String(raw.StringOf(bytes))
}

func (p *parser[T]) escaped() unistring.String {
	units, all := append(p.scratch[:0], 0), 0
	for p.at++; ; p.at++ {
		c := p.peek()
		switch {
		case c == '"':
			p.at++
			if p.scratch = units; all > 0x7f {
				return raw.WideName(slices.Clone(units))
			}
			return narrow(units[1:])
		case c == '\\':
			c = p.escape()
		case c == endOfText:
			p.fail("Unterminated string in JSON")
		case c < ' ':
			p.fail("Bad control character in string literal in JSON")
		}
		units, all = append(units, uint16(c)), all|c
	}
}

func (p *parser[T]) escape() int {
	p.at++
	switch c := p.peek(); c {
	case '"', '\\', '/':
		return c
	case 'b':
		return '\b'
	case 'f':
		return '\f'
	case 'n':
		return '\n'
	case 'r':
		return '\r'
	case 't':
		return '\t'
	case 'u':
		code := 0
		for range 4 {
			p.at++
			switch c := p.peek(); {
			case isDigit(c):
				code = code<<4 | (c - '0')
			case c|0x20 >= 'a' && c|0x20 <= 'f':
				code = code<<4 | (c | 0x20 - 'a' + 10)
			default:
				p.fail("Bad Unicode escape in JSON")
			}
		}
		return code
	default:
		if c != endOfText && c <= 0xff {
			p.fail("Bad escaped character in JSON")
		}
		panic(p.unexpected())
	}
}

func (p *parser[T]) word(spelling string, value goja.Value) goja.Value {
	for _, c := range spelling {
		if p.peek() != int(c) {
			panic(p.unexpected())
		}
		p.at++
	}
	return value
}

func isDigit(c int) bool { return c >= '0' && c <= '9' }

// digits reads one or more digits. The value is right for up to 18 of them.
func (p *parser[T]) digits(otherwise string) (value int64) {
	if !isDigit(p.peek()) {
		p.fail(otherwise)
	}
	for c := p.peek(); isDigit(c); c = p.peek() {
		value = value*10 + int64(c-'0')
		p.at++
	}
	return value
}

// exactDigits is how many decimal digits a float64 always holds.
const exactDigits = 15

func (p *parser[T]) number() goja.Value {
	start, sign := p.at, int64(1)
	if p.peek() == '-' {
		p.at, sign = p.at+1, -1
	}
	if p.peek() == '0' && p.at+1 < len(p.text) && isDigit(int(p.text[p.at+1])) {
		p.at++
		panic(p.unexpected())
	}
	whole := p.digits("No number after minus sign in JSON")
	wholeEnd := p.at
	if p.peek() == '.' {
		p.at++
		p.digits("Unterminated fractional number in JSON")
	}
	if c := p.peek(); c == 'e' || c == 'E' {
		if p.at++; p.peek() == '+' || p.peek() == '-' {
			p.at++
		}
		p.digits("Exponent part is missing a number in JSON")
	}
	if p.at == wholeEnd && p.at-start <= exactDigits && (whole != 0 || sign > 0) {
		return raw.IntToValue(sign * whole)
	}
	spelling := make([]byte, 0, 32)
	for _, c := range p.text[start:p.at] {
		spelling = append(spelling, byte(c))
	}
	value, _ := strconv.ParseFloat(string(spelling), 64) // out of range gives infinity, as it should
	return raw.FloatToValue(value)
}
