package errcode

// Argument checks, which throw those errors.

import (
	"math"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// MaxSafeInteger is Number.MAX_SAFE_INTEGER.
const MaxSafeInteger = 1<<53 - 1

// CheckFunction throws unless v is a function.
func (f *Factory) CheckFunction(v goja.Value, name string) {
	if !engine.IsCallable(v) {
		panic(f.InvalidArgType(name, v, "Function"))
	}
}

// CheckString throws unless v is a string, and returns it.
func (f *Factory) CheckString(v goja.Value, name string) string {
	if !goja.IsString(v) {
		panic(f.InvalidArgType(name, v, "string"))
	}
	return v.String()
}

// CheckBoolean throws unless v is a boolean, and returns it.
func (f *Factory) CheckBoolean(v goja.Value, name string) bool {
	if !v.StrictEquals(engine.Bool(v.ToBoolean())) {
		panic(f.InvalidArgType(name, v, "boolean"))
	}
	return v.ToBoolean()
}

// CheckObject throws unless v is an object other than an array or a function, and returns it.
func (f *Factory) CheckObject(v goja.Value, name string) *goja.Object {
	object, ok := v.(*goja.Object)
	if !ok || IsArray(v) || engine.IsCallable(v) {
		panic(f.InvalidArgType(name, v, "Object"))
	}
	return object
}

// CheckArray throws unless v is an array, and returns it.
func (f *Factory) CheckArray(v goja.Value, name string) *goja.Object {
	if !IsArray(v) {
		panic(f.InvalidArgType(name, v, "Array"))
	}
	return v.(*goja.Object)
}

// IsArray is Array.isArray, which looks through proxies.
func IsArray(v goja.Value) bool {
	object, _ := v.(*goja.Object)
	for object != nil {
		target, _, isProxy := engine.ProxyParts(object)
		if !isProxy {
			return engine.KindOf(object) == engine.KindArray
		}
		object = target
	}
	return false
}

// CheckNumber throws unless v is a number from low to high, and returns it.
// NaN passes only when both bounds are infinite.
func (f *Factory) CheckNumber(v goja.Value, name string, low, high float64) float64 {
	if !goja.IsNumber(v) {
		panic(f.InvalidArgType(name, v, "number"))
	}
	number := v.ToFloat()
	if number >= low && number <= high {
		return number
	}
	var bounds []string
	if !math.IsInf(low, 0) {
		bounds = append(bounds, ">= "+engine.Float(low).String())
	}
	if !math.IsInf(high, 0) {
		bounds = append(bounds, "<= "+engine.Float(high).String())
	}
	if len(bounds) == 0 {
		return number
	}
	panic(f.OutOfRange(name, strings.Join(bounds, " && "), v))
}

// CheckInteger throws unless v is an integer from low to high, and returns it.
func (f *Factory) CheckInteger(v goja.Value, name string, low, high int64) int64 {
	if goja.IsNumber(v) && (goja.IsInfinity(v) || v.ToFloat() != math.Trunc(v.ToFloat())) {
		panic(f.OutOfRange(name, "an integer", v))
	}
	return int64(f.CheckNumber(v, name, float64(low), float64(high)))
}

// CheckBytes throws unless v is a typed array, DataView or ArrayBuffer, and
// returns its memory.
func (f *Factory) CheckBytes(v goja.Value, name string) []byte {
	data, ok := engine.Bytes(v)
	if !ok {
		panic(f.InvalidArgType(name, v, "Buffer", "TypedArray", "DataView"))
	}
	return data
}
