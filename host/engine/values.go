package engine

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// String makes a JavaScript string from UTF-8.
func String(s string) goja.Value { return raw.NewStringValue(s) }

// Int makes a JavaScript number.
func Int[T ~int | ~int32 | ~int64 | ~uint16 | ~uint32 | ~uint64](n T) goja.Value {
	return raw.IntToValue(int64(n))
}

// Float makes a JavaScript number.
func Float(f float64) goja.Value { return raw.FloatToValue(f) }

// Bool makes a JavaScript boolean.
func Bool(b bool) goja.Value {
	return (*goja.Runtime)(nil).ToValue(b) // booleans belong to no runtime
}

// OrUndefined turns the nil that goja returns for a missing property into undefined.
func OrUndefined(v goja.Value) goja.Value {
	if v == nil {
		return goja.Undefined()
	}
	return v
}

// IsNullish reports whether v is missing, undefined or null.
func IsNullish(v goja.Value) bool { return v == nil || goja.IsUndefined(v) || goja.IsNull(v) }

// Array makes an array that owns values.
func (e *Engine) Array(values ...goja.Value) *goja.Object { return raw.NewArrayValues(e.VM, values) }

// Dictionary is Object.create(null), for an object that is made often and will have about size properties.
func (e *Engine) Dictionary(size int) *goja.Object {
	if e.shapes == nil {
		return e.VM.CreateObject(nil)
	}
	return e.shapes.NewShaped(nil, size).Object()
}

// StringArray makes an array of strings.
func (e *Engine) StringArray(texts []string) *goja.Object {
	values := make([]goja.Value, len(texts))
	for i, text := range texts {
		values[i] = String(text)
	}
	return e.Array(values...)
}

// Elements returns the items of an array or array-like object.
func Elements(array *goja.Object) []goja.Value {
	values := make([]goja.Value, OrUndefined(array.Get("length")).ToInteger())
	for i := range values {
		values[i] = OrUndefined(array.GetIdx(int64(i)))
	}
	return values
}

// Strings returns the items of an array as Go strings.
func Strings(array *goja.Object) []string {
	values := Elements(array)
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = value.String()
	}
	return texts
}
