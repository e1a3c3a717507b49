// Package validators is the one set of argument checks that built-in JavaScript
// shares. They are in Go so that they cost nothing to load and little to call.
package validators

import (
	"math"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/errcode"
)

// Module is require('internal/validators'). Each function takes (value, name)
// and then what its comment shows, and throws Node's error for a bad value.
var Module = host.Module{Name: "internal/validators", Private: true, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	errors := rt.Errors
	define := func(function string, check func(value goja.Value, name string, call goja.FunctionCall)) {
		rt.SetFunc(binding, function, 2, func(call goja.FunctionCall) goja.Value {
			check(call.Argument(0), call.Argument(1).String(), call)
			return call.Argument(0)
		})
	}
	// Each takes (min, max), both optional.
	defineInteger := func(function string, low, high float64) {
		define(function, func(value goja.Value, name string, call goja.FunctionCall) {
			errors.CheckInteger(value, name, int64(numberOr(call.Argument(2), low)), int64(numberOr(call.Argument(3), high)))
		})
	}
	defineInteger("validateInteger", -errcode.MaxSafeInteger, errcode.MaxSafeInteger)
	defineInteger("validateInt32", math.MinInt32, math.MaxInt32)
	defineInteger("validateUint32", 0, math.MaxUint32)
	// (min, max), both optional
	define("validateNumber", func(value goja.Value, name string, call goja.FunctionCall) {
		errors.CheckNumber(value, name, numberOr(call.Argument(2), math.Inf(-1)), numberOr(call.Argument(3), math.Inf(1)))
	})
	define("validateString", func(value goja.Value, name string, _ goja.FunctionCall) {
		if !goja.IsString(value) {
			errors.CheckString(value, name)
		}
	})
	define("validateFunction", func(value goja.Value, name string, _ goja.FunctionCall) {
		errors.CheckFunction(value, name)
	})
	define("validateBoolean", func(value goja.Value, name string, _ goja.FunctionCall) {
		errors.CheckBoolean(value, name)
	})
	// Refuses null, arrays and functions.
	define("validateObject", func(value goja.Value, name string, _ goja.FunctionCall) {
		errors.CheckObject(value, name)
	})
	define("validateArray", func(value goja.Value, name string, _ goja.FunctionCall) {
		errors.CheckArray(value, name)
	})
	// Takes any typed array or DataView.
	define("validateBuffer", func(value goja.Value, name string, _ goja.FunctionCall) {
		errors.CheckBytes(value, name)
		if value.(*goja.Object).Get("buffer") == nil {
			panic(errors.InvalidArgType(name, value, "Buffer", "TypedArray", "DataView"))
		}
	})
	// Lets undefined pass.
	define("validateAbortSignal", func(value goja.Value, name string, _ goja.FunctionCall) {
		if object, ok := value.(*goja.Object); !goja.IsUndefined(value) && (!ok || object.Get("aborted") == nil) {
			panic(errors.InvalidArgType(name, value, "AbortSignal"))
		}
	})
	// (allowed values)
	define("validateOneOf", func(value goja.Value, name string, call goja.FunctionCall) {
		allowed := engine.Elements(call.Argument(2).(*goja.Object))
		if !slices.ContainsFunc(allowed, value.StrictEquals) {
			panic(errors.InvalidArgValue(engine.TypeError, name, value, "must be one of: "+listChoices(allowed)))
		}
	})
}

func numberOr(v goja.Value, fallback float64) float64 {
	if goja.IsUndefined(v) {
		return fallback
	}
	return v.ToFloat()
}

func listChoices(choices []goja.Value) string {
	texts := make([]string, len(choices))
	for i, choice := range choices {
		if texts[i] = choice.String(); goja.IsString(choice) {
			texts[i] = "'" + texts[i] + "'"
		}
	}
	return strings.Join(texts, ", ")
}
