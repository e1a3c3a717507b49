package inspect

// util.format.

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// Format is util.formatWithOptions. options may be undefined.
func (in *Inspector) Format(options goja.Value, args []goja.Value) goja.Value {
	f := formatter{Inspector: in, options: options}
	for first := true; len(args) > 0; first = false {
		if !first {
			f.out.WriteRune(' ')
		}
		value := args[0]
		args = args[1:]
		switch s, isString := value.(goja.String); {
		case isString && first && len(args) > 0:
			args = f.fill(s, args)
		case isString:
			f.out.WriteString(s)
		default:
			f.out.WriteUTF8String(in.render(value, f.settings()))
		}
	}
	return f.out.String()
}

type formatter struct {
	*Inspector
	options goja.Value
	out     goja.StringBuilder
}

func (f *formatter) settings() settings {
	chosen := f.defaultSettings()
	chosen.merge(f.options)
	return chosen
}

// fill writes a template and returns the arguments that it did not use.
func (f *formatter) fill(template goja.String, args []goja.Value) []goja.Value {
	written := 0
	for at := 0; at < template.Length()-1; at++ {
		if template.CharAt(at) != '%' {
			continue
		}
		at++
		verb := rune(template.CharAt(at))
		if verb != '%' && (len(args) == 0 || !strings.ContainsRune("sdifjoOc", verb)) {
			continue
		}
		f.out.WriteSubstring(template, written, at-1)
		written = at + 1
		if verb == '%' {
			f.out.WriteRune('%')
			continue
		}
		if s, ok := args[0].(goja.String); ok && verb == 's' {
			f.out.WriteString(s)
		} else {
			f.out.WriteUTF8String(f.convert(verb, args[0]))
		}
		args = args[1:]
	}
	f.out.WriteSubstring(template, written, template.Length())
	return args
}

func (f *formatter) convert(verb rune, value goja.Value) string {
	chosen := f.settings()
	separated := chosen.get("numericSeparator").ToBoolean()
	switch verb {
	case 'c':
		return ""
	case 'j':
		return f.json(value)
	case 'd', 'i', 'f':
		return numeral(f.toNumeric(verb, value), separated)
	case 'o':
		chosen.set("showHidden", engine.Bool(true))
		chosen.set("showProxy", engine.Bool(true))
		chosen.set("depth", engine.Int(4))
	case 's':
		if goja.IsNumber(value) || goja.IsBigInt(value) {
			return numeral(value, separated)
		}
		if object, ok := value.(*goja.Object); !ok || engine.IsCallable(object) || describesItself(unproxied(object)) {
			return stringOf(value)
		}
		chosen.set("colors", engine.Bool(false))
		chosen.set("compact", engine.Int(3))
		chosen.set("depth", engine.Int(0))
	}
	return f.render(value, chosen)
}

func (f *formatter) toNumeric(verb rune, value goja.Value) goja.Value {
	switch {
	case isSymbol(value):
		return goja.NaN()
	case verb == 'f':
		return f.rt.CallMethod(f.global("Number"), "parseFloat", value)
	case goja.IsBigInt(value):
		return value
	case verb == 'i':
		return f.rt.CallMethod(f.global("Number"), "parseInt", value)
	}
	return f.rt.Call(f.global("Number"), nil, value)
}

func (f *formatter) json(value goja.Value) (encoded string) {
	thrown := f.rt.Try(func() { encoded = f.rt.CallMethod(f.global("JSON"), "stringify", value).String() })
	if thrown == nil {
		return encoded
	}
	if engine.IsError(thrown.Value()) && strings.HasPrefix(thrown.Value().String(), "TypeError: Converting circular structure") {
		return "[Circular]"
	}
	panic(thrown)
}

// describesItself reports whether a script gave object its way of becoming a string.
func describesItself(object *goja.Object) bool {
	for link := object; link != nil; link = link.Prototype() {
		for _, key := range []goja.Value{engine.String("toString"), goja.SymToPrimitive} {
			if _, ok := engine.OwnProperty(link, key); ok && engine.IsCallable(engine.GetKey(object, key)) {
				return link == object || !isStandardPrototype(link)
			}
		}
	}
	return false
}
