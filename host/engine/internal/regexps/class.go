package regexps

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// class is the state of a realm's RegExp.
type class struct {
	*raw.Realm
	constructor, prototype, standardExec *goja.Object

	// parsed spares the work of `new RegExp` in a loop.
	parsed   map[spelling]*Pattern
	subjects subjects
	scratch  match
	last     lastMatch
	// stepper is the key of the general method that is running on a pattern with the v flag, or nil.
	stepper goja.Value
}

type spelling struct {
	source unistring.String
	flags  string
}

const maxParsed = 512

// flagNames has the property for each of allFlags.
var flagNames = [len(allFlags)]unistring.String{
	"hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky",
}

// Install takes over a realm's RegExp.
func Install(r *raw.Realm) {
	c := &class{Realm: r, constructor: r.Intrinsic("RegExp"), prototype: raw.GetRegExpPrototype(r.Runtime)}
	c.last.remember(raw.ASCII(""), match{0, 0})
	native := raw.As[raw.NativeFunction](c.constructor)
	native.F, native.Construct = c.call, c.construct
	r.MendGlobal("RegExp", c.addStatics)

	// Replacing exec also turns off goja's own quick paths, which cannot read our patterns.
	c.standardExec = r.Method(c.prototype, "exec", 1, func(call goja.FunctionCall) goja.Value {
		object, text := c.receiver(call, "exec"), raw.Flat(call.Argument(0))
		if c.stepper != nil && !c.finishStep(object, text) {
			return goja.Null()
		}
		return c.exec(object, text)
	})
	r.Method(c.prototype, "compile", 2, c.recompile)
	r.Getter(c.prototype, "source", c.source)
	r.Getter(c.prototype, "flags", c.flags)
	for i, flag := range []byte(allFlags) {
		if flag != 'd' && flag != 'u' && flag != 'v' {
			continue
		}
		r.Getter(c.prototype, flagNames[i], func(call goja.FunctionCall) goja.Value {
			if call.This == goja.Value(c.prototype) {
				return goja.Undefined()
			}
			return raw.Bool(c.patternOf(c.receiver(call, flagNames[i])).has(flag))
		})
	}
	c.speedUp(raw.ASCII("test"), c.test)
	c.speedUp(goja.SymMatch, c.match)
	c.speedUp(goja.SymReplace, c.replace)
	c.speedUp(goja.SymSearch, c.search)
	c.speedUp(goja.SymSplit, c.split)
	c.mendMatchAll()
	r.MendGlobal("RegExp", func(*goja.Object) { c.mendIteratorExec() })
}

func (c *class) receiver(call goja.FunctionCall, method unistring.String) *raw.RegExp {
	object := raw.Cast[raw.RegExp](call.This, raw.TypeRegExp)
	if object == nil {
		panic(c.Incompatible("RegExp.prototype."+string(method), call.This))
	}
	return object
}

// patternOf adopts an object that goja made, as it does for a literal in the engine's own scripts.
func (c *class) patternOf(object *raw.RegExp) *Pattern {
	if p := ours(object.Pattern); p != nil {
		return p
	}
	flags, theirs := "", object.Pattern
	for i, isSet := range [...]bool{false, theirs.Global, theirs.IgnoreCase, theirs.Multiline, theirs.DotAll, theirs.Unicode, false, theirs.Sticky} {
		if isSet {
			flags += allFlags[i : i+1]
		}
	}
	p := c.parse(object.Source, raw.ASCII(flags))
	object.Pattern = &p.RegExpPattern
	return p
}

func (c *class) parse(source, flags goja.Value) *Pattern {
	text := func(v goja.Value) goja.String {
		if goja.IsUndefined(v) {
			return raw.ASCII("")
		}
		return raw.Flat(v)
	}
	pattern := text(source)
	key := spelling{raw.Name(pattern), text(flags).String()}
	if p := c.parsed[key]; p != nil {
		return p
	}
	p, err := Parse(pattern, key.flags)
	if err != nil {
		panic(c.SyntaxError("%s", err))
	}
	if c.parsed == nil || len(c.parsed) == maxParsed {
		c.parsed = map[spelling]*Pattern{}
	}
	c.parsed[key] = p
	return p
}

// patternFor reads the arguments of the constructor.
func (c *class) patternFor(call goja.FunctionCall) *Pattern {
	source, flags := call.Argument(0), call.Argument(1)
	isRegExpLike := raw.IsRegExp(source)
	if model := raw.Cast[raw.RegExp](source, raw.TypeRegExp); model != nil {
		if goja.IsUndefined(flags) {
			return c.patternOf(model)
		}
		source = model.Source
	} else if isRegExpLike {
		model := source.(*goja.Object)
		if source = raw.Defined(raw.GetNamed(model, "source")); goja.IsUndefined(flags) {
			flags = raw.Defined(raw.GetNamed(model, "flags"))
		}
	}
	return c.parse(source, flags)
}

func (c *class) construct(args []goja.Value, newTarget *goja.Object) *goja.Object {
	p := c.patternFor(goja.FunctionCall{Arguments: args})
	return raw.NewRegExp(c.Runtime, &p.RegExpPattern, p.source, raw.PrototypeFor(newTarget, c.prototype)).Val
}

func (c *class) call(call goja.FunctionCall) goja.Value {
	model := call.Argument(0)
	if goja.IsUndefined(call.Argument(1)) && raw.IsRegExp(model) && raw.GetNamed(model.(*goja.Object), "constructor") == goja.Value(c.constructor) {
		return model
	}
	return c.construct(call.Arguments, nil)
}

func (c *class) recompile(call goja.FunctionCall) goja.Value {
	object := c.receiver(call, "compile")
	p := c.patternFor(call)
	object.Pattern, object.Source = &p.RegExpPattern, p.source
	setLastIndex(object, 0)
	return call.This
}

func (c *class) flags(call goja.FunctionCall) goja.Value {
	object, ok := call.This.(*goja.Object)
	if !ok {
		panic(c.TypeError("RegExp.prototype.flags getter called on non-object %s", raw.Describe(call.This)))
	}
	var flags []byte
	for i, name := range flagNames {
		if raw.Defined(raw.GetNamed(object, name)).ToBoolean() {
			flags = append(flags, allFlags[i])
		}
	}
	return raw.ASCII(string(flags))
}

// source escapes what could not stand between the slashes of a literal.
func (c *class) source(call goja.FunctionCall) goja.Value {
	if call.This == goja.Value(c.prototype) || c.receiver(call, "source").Source.Length() == 0 {
		return raw.ASCII("(?:)")
	}
	source := c.receiver(call, "source").Source
	var out goja.StringBuilder
	escaped, inClass := false, false
	for i := range source.Length() {
		unit := source.CharAt(i)
		if letter := lineBreakLetter(unit); letter != "" {
			if !escaped {
				out.WriteRune('\\')
			}
			out.WriteUTF8String(letter)
		} else {
			if unit == '/' && !escaped && !inClass {
				out.WriteRune('\\')
			}
			out.WriteRune(rune(unit))
		}
		inClass = !escaped && unit == '[' || inClass && (escaped || unit != ']')
		escaped = !escaped && unit == '\\'
	}
	return out.String()
}

func lineBreakLetter(unit uint16) string {
	switch unit {
	case '\n':
		return "n"
	case '\r':
		return "r"
	case 0x2028:
		return "u2028"
	case 0x2029:
		return "u2029"
	}
	return ""
}
