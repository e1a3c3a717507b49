package regexps

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/shortcuts"
)

// These serve String's methods for a RegExp that no script has altered. Any
// other goes through goja's general versions, which call its exec.

// A quickPath returns nil to decline.
type quickPath func(object *raw.RegExp, text goja.String, argument goja.Value) goja.Value

func (c *class) speedUp(key goja.Value, quick quickPath) {
	method := raw.Cast[raw.NativeFunction](raw.GetKey(c.prototype, key, nil), raw.TypeNativeFunction)
	general := c.stepping(key, c.lendingExec(method.F))
	if key == goja.SymSplit {
		general = wrappingLimit(general)
	}
	if method.F = general; !shortcuts.On() {
		return
	}
	method.F = func(call goja.FunctionCall) goja.Value {
		object := raw.Cast[raw.RegExp](call.This, raw.TypeRegExp)
		if object == nil || !goja.IsString(call.Argument(0)) || object.Prototype != c.prototype || len(object.PropNames) != 1 ||
			object.SymValues != nil || raw.OwnData(c.prototype, "exec") != goja.Value(c.standardExec) {
			return general(call)
		}
		if result := quick(object, raw.Flat(call.Argument(0)), call.Argument(1)); result != nil {
			return result
		}
		return general(call)
	}
}

func (c *class) test(object *raw.RegExp, text goja.String, _ goja.Value) goja.Value {
	_, m := c.run(object, text)
	return raw.Bool(len(m) > 0)
}

func (c *class) search(object *raw.RegExp, text goja.String, _ goja.Value) goja.Value {
	if m := c.find(nil, c.patternOf(object), text, 0, false); len(m) > 0 {
		return raw.Int(m[0])
	}
	return raw.Int(-1)
}

// matches returns every match of a global pattern, or else the next one.
func (c *class) matches(object *raw.RegExp, text goja.String) (p *Pattern, found []int) {
	if p = c.patternOf(object); p.Global {
		setLastIndex(object, 0)
		return p, c.find(nil, p, text, 0, true)
	}
	p, found = c.run(object, text)
	return p, slices.Clone(found)
}

func (p *Pattern) matchSize() int { return 2 * (len(p.Names) + 1) }

func (c *class) match(object *raw.RegExp, text goja.String, _ goja.Value) goja.Value {
	if !object.Pattern.Global {
		return c.exec(object, text)
	}
	p, found := c.matches(object, text)
	if len(found) == 0 {
		return goja.Null()
	}
	texts := make([]goja.Value, 0, len(found)/p.matchSize())
	for m := range slices.Chunk(found, p.matchSize()) {
		texts = append(texts, raw.Substring(text, m[0], m[1]))
	}
	return c.Array(texts...)
}

func (c *class) replace(object *raw.RegExp, text goja.String, replacement goja.Value) goja.Value {
	replacer, isFunction := raw.AssertCallable(replacement)
	var template goja.String
	if !isFunction {
		template = raw.Flat(replacement)
	}
	p, found := c.matches(object, text)
	if len(found) == 0 {
		return text
	}
	var out goja.StringBuilder
	done, length := 0, text.Length()
	for m := range slices.Chunk(found, p.matchSize()) {
		out.WriteSubstring(text, done, m[0])
		if done = m[1]; isFunction {
			piece := raw.ToString(raw.Defined(replacer(goja.FunctionCall{This: goja.Undefined(), Arguments: c.replacerArguments(p, text, m)})))
			out.WriteString(piece)
			length += piece.Length()
		} else {
			substitute(&out, p, text, m, template)
			length += template.Length()
		}
		if length -= m[1] - m[0]; length > raw.MaxStringLength {
			panic(c.RangeError("Invalid string length"))
		}
	}
	out.WriteSubstring(text, done, text.Length())
	return out.String()
}

func (c *class) replacerArguments(p *Pattern, text goja.String, m match) []goja.Value {
	args := make([]goja.Value, m.groups(), m.groups()+3)
	for group := range args {
		args[group] = m.capture(text, group)
	}
	if args = append(args, raw.Int(m[0]), text); p.hasNames {
		args = append(args, c.named(p, args))
	}
	return args
}

func substitute(out *goja.StringBuilder, p *Pattern, text goja.String, m match, template goja.String) {
	if ascii, wide := raw.Text(template); !slices.Contains(raw.BytesOf(ascii), '$') && !slices.Contains(wide, '$') {
		out.WriteString(template)
		return
	}
	capture := func(group int) goja.String { return m.captureOrEmpty(text, group) }
	raw.WriteSubstitution(text, m[0], m.groups(), capture, func(wanted goja.String) goja.String {
		if !p.hasNames {
			return nil
		}
		for i, name := range p.Names {
			if name != "" && name == wanted.String() && m[2*i+2] >= 0 {
				return capture(i + 1)
			}
		}
		return raw.ASCII("")
	}, template, out)
}

// wrappingLimit makes a limit of -1 a huge one, where goja's general split takes it for 0.
func wrappingLimit(general raw.Native) raw.Native {
	return func(call goja.FunctionCall) goja.Value {
		if given := call.Argument(1); goja.IsNumber(given) || goja.IsString(given) {
			limit := math.Mod(raw.ToFloat(given), 1<<32)
			if math.IsNaN(limit) {
				limit = 0
			}
			call.Arguments = []goja.Value{call.Argument(0), raw.IntToValue(int64(uint32(int64(limit))))}
		}
		return general(call)
	}
}

func (c *class) split(object *raw.RegExp, text goja.String, given goja.Value) goja.Value {
	p, limit := c.patternOf(object), math.MaxInt
	if !goja.IsUndefined(given) {
		if raw.ValueType(given) != raw.TypeInt {
			return nil
		}
		limit = int(uint32(given.ToInteger()))
	}
	if p.Sticky || text.Length() == 0 {
		return nil
	}
	var pieces []goja.Value
	done := 0
	for m := range slices.Chunk(match(c.find(nil, p, text, 0, true)), p.matchSize()) {
		if m[1] == done || m[0] == text.Length() {
			continue
		}
		pieces = append(pieces, raw.Substring(text, done, m[0]))
		for group := 1; group < m.groups(); group++ {
			pieces = append(pieces, m.capture(text, group))
		}
		done = m[1]
	}
	pieces = append(pieces, raw.Substring(text, done, text.Length()))
	return c.Array(slices.Clip(pieces[:min(limit, len(pieces))])...)
}
