package http

// setHeader and its kin.

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/http/internal/parser"
)

// A field is a header as a script set it. Its value may be an array.
type field struct {
	name  string
	value goja.Value
}

func sameName(a, b string) bool { return len(a) == len(b) && strings.EqualFold(a, b) }

func asArray(v goja.Value) (items []goja.Value, ok bool) {
	if engine.KindOf(v) != engine.KindArray {
		return nil, false
	}
	return engine.Elements(v.(*goja.Object)), true
}

func (r *realm) bindFields(binding *goja.Object) {
	s := r.outgoings
	s.method("setHeader", 2, func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.checkHeadOpen("set")
		m.setField(r.checkField(call.Argument(0), call.Argument(1)))
		return call.This
	})
	s.method("appendHeader", 2, func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.checkHeadOpen("append")
		m.appendField(r.checkField(call.Argument(0), call.Argument(1)))
		return call.This
	})
	s.method("getHeader", 1, func(m *outgoing, call goja.FunctionCall) goja.Value {
		if at := m.fieldIndex(r.rt.Errors.CheckString(call.Argument(0), "name")); at >= 0 {
			return m.fields[at].value
		}
		return nil
	})
	s.method("hasHeader", 1, func(m *outgoing, call goja.FunctionCall) goja.Value {
		return engine.Bool(m.fieldIndex(r.rt.Errors.CheckString(call.Argument(0), "name")) >= 0)
	})
	s.method("removeHeader", 1, func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.removeField(r.rt.Errors.CheckString(call.Argument(0), "name"))
		return nil
	})
	s.method("getHeaders", 0, func(m *outgoing, _ goja.FunctionCall) goja.Value {
		headers := r.rt.VM.CreateObject(nil)
		for _, f := range m.fields {
			engine.Set(headers, strings.ToLower(f.name), f.value)
		}
		return headers
	})
	s.method("getRawHeaderNames", 0, func(m *outgoing, _ goja.FunctionCall) goja.Value {
		names := make([]string, len(m.fields))
		for at, f := range m.fields {
			names[at] = f.name
		}
		return r.rt.StringArray(names)
	})
	s.method("addTrailers", 1, func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.trailers = nil
		eachField(call.Argument(0).ToObject(r.rt.VM), func(name, value goja.Value) {
			m.trailers = m.appendLines(m.trailers, field{r.checkName(name, "Trailer name"), value}, "trailer")
		})
		return nil
	})
	r.rt.SetFunc(binding, "validateHeaderName", 2, func(call goja.FunctionCall) goja.Value {
		label := "Header name"
		if call.Argument(1).ToBoolean() {
			label = call.Argument(1).String()
		}
		r.checkName(call.Argument(0), label)
		return nil
	})
	r.rt.SetFunc(binding, "validateHeaderValue", 2, func(call goja.FunctionCall) goja.Value {
		r.checkValue(field{call.Argument(0).String(), call.Argument(1)}, "header")
		return nil
	})
}

func (r *realm) checkField(name, value goja.Value) field {
	f := field{r.checkName(name, "Header name"), value}
	r.checkValue(f, "header")
	return f
}

func (r *realm) checkName(name goja.Value, label string) string {
	text := name.String()
	if !goja.IsString(name) || !parser.IsToken(text) {
		panic(r.rt.Errors.New(engine.TypeError, "ERR_INVALID_HTTP_TOKEN", label+` must be a valid HTTP token ["`+text+`"]`))
	}
	return text
}

// checkValue returns a value's bytes, which must not be changed. part is "header" or "trailer".
func (r *realm) checkValue(f field, part string) []byte {
	if goja.IsUndefined(f.value) {
		panic(r.rt.Errors.New(engine.TypeError, "ERR_HTTP_INVALID_HEADER_VALUE", `Invalid value "undefined" for header "`+f.name+`"`))
	}
	text, ok := fieldBytes(f.value)
	if !ok {
		panic(r.rt.Errors.New(engine.TypeError, "ERR_INVALID_CHAR", "Invalid character in "+part+` content ["`+f.name+`"]`))
	}
	return text
}

// fieldBytes encodes a value as Latin-1, unless it could break out of its line.
func fieldBytes(value goja.Value) (text []byte, ok bool) {
	text, units := engine.Characters(value)
	for _, unit := range units {
		if unit > 0xff {
			return nil, false
		}
		text = append(text, byte(unit))
	}
	for _, b := range text {
		if !parser.IsFieldByte(b) {
			return nil, false
		}
	}
	return text, true
}

func (m *outgoing) fieldIndex(name string) int {
	return slices.IndexFunc(m.fields, func(f field) bool { return sameName(f.name, name) })
}

func (m *outgoing) setField(f field) {
	if at := m.fieldIndex(f.name); at >= 0 {
		m.fields[at] = f
	} else {
		const usualCount = 4
		m.fields = append(slices.Grow(m.fields, max(1, usualCount-len(m.fields))), f)
	}
}

func (m *outgoing) appendField(f field) {
	at := m.fieldIndex(f.name)
	if at < 0 {
		m.setField(f)
		return
	}
	m.fields[at].value = m.rt.CallMethod(m.rt.Array(), "concat", m.fields[at].value, f.value)
}

// removeField also stops the message from adding that field by itself.
func (m *outgoing) removeField(name string) {
	m.checkHeadOpen("remove")
	switch {
	case sameName(name, "connection"):
		m.removedConnection = true
	case sameName(name, "content-length"):
		m.removedLength = true
	case sameName(name, "transfer-encoding"):
		m.removedEncoding = true
	case sameName(name, "date"):
		m.sendDate = false
	}
	if at := m.fieldIndex(name); at >= 0 {
		m.fields = slices.Delete(m.fields, at, at+1)
	}
}

// eachField walks an object, an array of pairs, or a flat array of names and values.
func eachField(fields *goja.Object, visit func(name, value goja.Value)) {
	items, isArray := asArray(fields)
	if !isArray {
		for _, key := range engine.EnumerableKeys(fields) {
			visit(key, engine.GetKey(fields, key))
		}
		return
	}
	for at := 0; at < len(items); at++ {
		if pair, ok := items[at].(*goja.Object); ok {
			visit(engine.Get(pair, "0"), engine.Get(pair, "1"))
		} else if at++; at < len(items) {
			visit(items[at-1], items[at])
		}
	}
}

// appendLines writes a field: a line for each of its values, or all on one.
func (m *outgoing) appendLines(text []byte, f field, part string) []byte {
	line := func(value goja.Value) {
		text = append(append(text, f.name...), ": "...)
		text = append(append(text, m.checkValue(field{f.name, value}, part)...), "\r\n"...)
	}
	values, isArray := asArray(f.value)
	switch {
	case !isArray:
		line(f.value)
	case len(values) > 1 && sameName(f.name, "cookie"),
		slices.ContainsFunc(m.uniqueFields, func(name string) bool { return sameName(name, f.name) }):
		line(m.rt.CallMethod(f.value.(*goja.Object), "join", engine.String("; ")))
	default:
		for _, value := range values {
			line(value)
		}
	}
	return text
}
