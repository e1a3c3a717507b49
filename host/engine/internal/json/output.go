package json

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// An output gathers text as bytes, since most JSON is ASCII. Any other UTF-16
// unit is kept as wideMark and its two bytes.
type output struct {
	bytes []byte
	wide  int
}

const wideMark = 0xff

func (o *output) length() int { return len(o.bytes) - 2*o.wide }

func (o *output) ascii(text string) { o.bytes = append(o.bytes, text...) }

// reserve doubles the buffer when it is nearly full, where append would add a quarter.
func (o *output) reserve() {
	if cap(o.bytes)-len(o.bytes) < 64 {
		o.bytes = slices.Grow(o.bytes, max(len(o.bytes), 128))
	}
}

func (o *output) unit(c uint16) {
	if c < 0x80 {
		o.bytes = append(o.bytes, byte(c))
	} else {
		o.bytes = append(o.bytes, wideMark, byte(c>>8), byte(c))
		o.wide++
	}
}

func (o *output) verbatim(text unistring.String) {
	if units := text.AsUtf16(); units != nil {
		for _, c := range units[1:] {
			o.unit(c)
		}
	} else {
		o.ascii(string(text))
	}
}

func (o *output) quoted(text unistring.String) {
	o.ascii(`"`)
	if units := text.AsUtf16(); units != nil {
		o.escapeWide(units[1:])
	} else {
		done := 0
		for i := range len(text) {
			if c := text[i]; c < ' ' || c == '"' || c == '\\' {
				o.ascii(string(text[done:i]))
				o.escape(uint16(c))
				done = i + 1
			}
		}
		o.ascii(string(text[done:]))
	}
	o.ascii(`"`)
}

func (o *output) escapeWide(units []uint16) {
	for i := 0; i < len(units); i++ {
		switch c := units[i]; {
		case c&0xfc00 == 0xd800 && i+1 < len(units) && units[i+1]&0xfc00 == 0xdc00:
			o.unit(c)
			i++
			o.unit(units[i])
		case c < ' ' || c == '"' || c == '\\' || utf16.IsSurrogate(rune(c)):
			o.escape(c)
		default:
			o.unit(c)
		}
	}
}

func (o *output) escape(c uint16) {
	const named, letters, hex = "\"\\\b\f\n\r\t", `"\bfnrt`, "0123456789abcdef"
	for i := range len(named) {
		if uint16(named[i]) == c {
			o.bytes = append(o.bytes, '\\', letters[i])
			return
		}
	}
	o.bytes = append(o.bytes, '\\', 'u', hex[c>>12], hex[c>>8&15], hex[c>>4&15], hex[c&15])
}

func (o *output) float(value goja.Value) {
	number := value.ToFloat()
	switch size := math.Abs(number); {
	case math.IsNaN(size) || math.IsInf(size, 0):
		o.ascii("null")
	case size >= 1e-6 && size < 1e21: // where JavaScript writes no exponent
		o.bytes = strconv.AppendFloat(o.bytes, number, 'f', -1, 64)
	default:
		o.ascii(value.String())
	}
}

func (o *output) text() goja.String {
	if o.wide == 0 {
		return raw.ASCII(raw.StringOf(o.bytes))
	}
	units := make([]uint16, 1, 1+o.length())
	for i := 0; i < len(o.bytes); i++ {
		c := uint16(o.bytes[i])
		if c == wideMark {
			c = uint16(o.bytes[i+1])<<8 | uint16(o.bytes[i+2])
			i += 2
		}
		units = append(units, c)
	}
	return raw.StringFromName(raw.WideName(units))
}
