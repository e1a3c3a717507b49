package util

// Binds the comparisons of util and assert.

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/util/internal/diff"
	"minijs/modules/util/internal/equal"
)

func bindComparisons(rt *host.Runtime, binding *goja.Object) {
	// isDeepEqual(actual, expected, mode)
	rt.SetFunc(binding, "isDeepEqual", 3, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(equal.Deep(rt.Engine, equal.Mode(call.Argument(2).String()), call.Argument(0), call.Argument(1)))
	})
	// diffItems(actual, expected, ignoreCommas) takes arrays of strings and returns [op, item] pairs.
	rt.SetFunc(binding, "diffItems", 3, func(call goja.FunctionCall) goja.Value {
		actual, expected := engine.Elements(call.Argument(0).ToObject(rt.VM)), engine.Elements(call.Argument(1).ToObject(rt.VM))
		same := func(i, j int) bool { return actual[i].StrictEquals(expected[j]) }
		if call.Argument(2).ToBoolean() {
			same = func(i, j int) bool {
				return strings.TrimSuffix(actual[i].String(), ",") == strings.TrimSuffix(expected[j].String(), ",")
			}
		}
		var pairs []goja.Value
		for _, edit := range diff.Edits(len(actual), len(expected), same) {
			var item goja.Value
			if edit.Op == diff.OnlyActual || edit.Op == diff.Both && strings.HasSuffix(actual[edit.Actual].String(), ",") {
				item = actual[edit.Actual]
			} else {
				item = expected[edit.Expected]
			}
			pairs = append(pairs, rt.Array(engine.Int(edit.Op), item))
		}
		return rt.Array(pairs...)
	})
}
