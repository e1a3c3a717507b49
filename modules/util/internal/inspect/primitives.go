package inspect

// Values that are not objects.

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/dop251/goja"
)

// shortString is the length up to which a string is never split at its newlines.
const shortString = 16

func isSymbol(v goja.Value) bool {
	_, ok := v.(*goja.Symbol)
	return ok
}

// TypeOf names a primitive's type, as inspect.styles does.
func TypeOf(v goja.Value) string {
	switch {
	case goja.IsString(v):
		return "string"
	case goja.IsNumber(v):
		return "number"
	case goja.IsBigInt(v):
		return "bigint"
	case isSymbol(v):
		return "symbol"
	case isBoolean(v):
		return "boolean"
	}
	return v.String()
}

// stringOf is String(v).
func stringOf(v goja.Value) string {
	if isSymbol(v) {
		return "Symbol(" + v.String() + ")"
	}
	return v.String()
}

func (p *printer) primitive(v goja.Value) string {
	switch kind := TypeOf(v); kind {
	case "string":
		return p.text(v.(goja.String))
	case "number", "bigint":
		return p.style(numeral(v, p.numericSeparator), kind)
	default:
		return p.style(stringOf(v), kind)
	}
}

// numeral writes a number or a bigint.
func numeral(v goja.Value, separated bool) string {
	digits := v.String()
	if separated && !strings.ContainsAny(digits, "eIN") {
		digits = separate(digits)
	}
	switch {
	case goja.IsBigInt(v):
		return digits + "n"
	case digits == "0" && math.Signbit(v.ToFloat()):
		return "-0"
	}
	return digits
}

// separate puts an underscore every three digits outwards from the point.
func separate(number string) string {
	point := strings.IndexByte(number+".", '.')
	var out strings.Builder
	for i := range len(number) {
		whole := i < point && i > 0 && number[i-1] != '-' && (point-i)%3 == 0
		if whole || i > point+1 && (i-point-1)%3 == 0 {
			out.WriteByte('_')
		}
		out.WriteByte(number[i])
	}
	return out.String()
}

func (p *printer) text(s goja.String) string {
	trailer := ""
	if left := s.Length() - p.maxCharacters; left > 0 {
		s, trailer = s.Substring(0, p.maxCharacters), "... "+count(int64(left), "more character")
	}
	length := s.Length()
	if p.packed || length <= shortString || !(float64(length+p.indent+4) > p.breakLength) {
		return p.style(quote(s), "string") + trailer
	}
	var lines []string
	for start, end := 0, 1; end <= length; end++ {
		if end == length || s.CharAt(end-1) == '\n' {
			lines = append(lines, p.style(quote(s.Substring(start, end)), "string"))
			start = end
		}
	}
	return strings.Join(lines, " +"+p.newline()+"  ") + trailer
}

// quote picks the kind of quotes that needs no escaping.
func quote(s goja.String) string {
	mark := '\''
	switch plain := s.String(); {
	case !strings.Contains(plain, "'"):
	case !strings.Contains(plain, `"`):
		mark = '"'
	case !strings.Contains(plain, "`") && !strings.Contains(plain, "${"):
		mark = '`'
	}
	return string(mark) + escape(s, mark) + string(mark)
}

func escape(s goja.String, mark rune) string {
	var out strings.Builder
	out.Grow(s.Length())
	for at, length := 0, s.Length(); at < length; at++ {
		r := rune(s.CharAt(at))
		if utf16.IsSurrogate(r) && at+1 < length {
			if pair := utf16.DecodeRune(r, rune(s.CharAt(at+1))); pair != unicode.ReplacementChar {
				r, at = pair, at+1
			}
		}
		switch {
		case r == mark || r == '\\':
			out.WriteString(`\` + string(r))
		case r >= '\b' && r <= '\r' && r != '\v':
			out.WriteString(`\` + string("btnvfr"[r-'\b']))
		case r < ' ' || r >= 0x7f && r <= 0x9f:
			fmt.Fprintf(&out, `\x%02X`, r)
		case utf16.IsSurrogate(r):
			fmt.Fprintf(&out, `\u%x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
