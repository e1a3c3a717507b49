package http

// Turns a message's fields into `headers` and its kin.

import (
	"iter"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/http/internal/parser"
	"minijs/modules/internal/codec"
)

// defaultMaxFields is how many fields Node shows unless maxHeadersCount is set.
const defaultMaxFields = 1000

// fieldLimits are the options of a server or request that shape `headers`.
type fieldLimits struct {
	maxCount       int // zero for no limit
	joinDuplicates bool
}

// shownFields yields the fields that count, with their names in lower case.
func (m *incoming) shownFields(fields parser.Fields) iter.Seq2[string, goja.Value] {
	return func(yield func(string, goja.Value) bool) {
		count := 0
		for name, value := range fields.All() {
			if count++; !yield(strings.ToLower(name), codec.FromLatin1(value)) || count == m.limits.maxCount {
				return
			}
		}
	}
}

func (m *incoming) rawFields(fields parser.Fields) goja.Value {
	var flat []goja.Value
	for name, value := range fields.All() {
		flat = append(flat, engine.String(name), codec.FromLatin1(value))
	}
	return m.rt.Array(flat...)
}

func (m *incoming) distinctFields(fields parser.Fields) goja.Value {
	object := m.rt.VM.CreateObject(nil)
	for name, value := range m.shownFields(fields) {
		m.addToList(object, name, value)
	}
	return object
}

func (m *incoming) addToList(object *goja.Object, name string, value goja.Value) {
	if list, ok := object.Get(name).(*goja.Object); ok {
		m.rt.CallMethod(list, "push", value)
	} else {
		engine.Set(object, name, m.rt.Array(value))
	}
}

func (m *incoming) joinedFields(fields parser.Fields) goja.Value {
	object := m.rt.VM.NewObject()
	for name, value := range m.shownFields(fields) {
		earlier, repeated := object.Get(name).(goja.String)
		switch {
		case name == "set-cookie":
			m.addToList(object, name, value)
		case !repeated:
			engine.Set(object, name, value)
		case name == "cookie":
			engine.Set(object, name, engine.String(earlier.String()+"; "+value.String()))
		case m.limits.joinDuplicates || !isSingular(name):
			engine.Set(object, name, engine.String(earlier.String()+", "+value.String()))
		}
	}
	return object
}

// isSingular reports whether repeats of a field are dropped instead of joined.
func isSingular(name string) bool {
	switch name {
	case "age", "authorization", "content-length", "content-type", "etag", "expires", "from", "host",
		"if-modified-since", "if-unmodified-since", "last-modified", "location", "max-forwards",
		"proxy-authorization", "referer", "retry-after", "server", "user-agent":
		return true
	}
	return false
}
