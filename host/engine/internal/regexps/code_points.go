// goja's general methods step over an empty match by a whole code point only with the u flag.
// With v they stop inside a surrogate pair, from where a match would go back, for ever.

package regexps

import (
	"unicode"
	"unicode/utf16"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// stepping notes which general method is running on a pattern with the v flag.
func (c *class) stepping(key goja.Value, general raw.Native) raw.Native {
	return func(call goja.FunctionCall) goja.Value {
		if object := raw.Cast[raw.RegExp](call.This, raw.TypeRegExp); object != nil && c.patternOf(object).has('v') {
			defer func(outer goja.Value) { c.stepper = outer }(c.stepper)
			c.stepper = key
		}
		return general(call)
	}
}

// finishStep takes lastIndex out of a pair. split keeps its own position, and must see a failure instead.
func (c *class) finishStep(object *raw.RegExp, text goja.String) (mayMatch bool) {
	index, _ := raw.AsInt(raw.AsProperty(object.Values["lastIndex"]).Value)
	at, p := int(index), c.patternOf(object)
	if !p.has('v') || at <= 0 || at >= text.Length() ||
		utf16.DecodeRune(rune(text.CharAt(at-1)), rune(text.CharAt(at))) == unicode.ReplacementChar {
		return true
	}
	if p.Global && (c.stepper == goja.SymMatch || c.stepper == goja.SymReplace) {
		setLastIndex(object, at+1)
	}
	return c.stepper != goja.SymSplit
}

func (c *class) mendMatchAll() {
	method := raw.Cast[raw.NativeFunction](raw.GetKey(c.prototype, goja.SymMatchAll, nil), raw.TypeNativeFunction)
	original := method.F
	method.F = func(call goja.FunctionCall) goja.Value {
		made := original(call).(*goja.Object)
		iterator := raw.As[raw.RegExpIterator](made)
		if matcher := raw.Cast[raw.RegExp](iterator.Matcher, raw.TypeRegExp); matcher != nil && c.patternOf(matcher).has('v') {
			iterator.FullUnicode = true
		}
		return made
	}
}
