package util

// Binds util.inspect and its kin.

import (
	"os"
	"sync"

	"github.com/dop251/goja"
	"golang.org/x/term"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/util/internal/inspect"
	"minijs/modules/util/internal/text"
)

// Inspection is require('internal/inspect'): the part of util that console needs.
// It is a module of its own so that printing a value compiles no JavaScript.
var Inspection = host.Module{Name: "internal/inspect", Private: true, Binding: bindInspection}

func bindInspection(rt *host.Runtime, binding *goja.Object) {
	inspector := inspect.New(rt)
	engine.Set(binding, "inspect", inspector.Function)
	rt.SetFunc(binding, "format", 0, func(call goja.FunctionCall) goja.Value {
		return inspector.Format(goja.Undefined(), call.Arguments)
	})
	rt.SetFunc(binding, "formatWithOptions", 1, func(call goja.FunctionCall) goja.Value {
		if _, ok := call.Argument(0).(*goja.Object); !ok || engine.IsCallable(call.Argument(0)) {
			panic(rt.Errors.InvalidArgType("inspectOptions", call.Argument(0), "Object"))
		}
		return inspector.Format(call.Arguments[0], call.Arguments[1:])
	})
	// getStringWidth(text, removeEscapes = true)
	rt.SetFunc(binding, "getStringWidth", 1, func(call goja.FunctionCall) goja.Value {
		s := call.Argument(0).String()
		if !call.Argument(1).StrictEquals(engine.Bool(false)) {
			s = text.StripEscapes(s)
		}
		return engine.Int(text.Width(s))
	})
	rt.SetFunc(binding, "previewEntries", 1, func(call goja.FunctionCall) goja.Value {
		return previewEntries(rt, call.Argument(0).(*goja.Object))
	})
	// showsColors(stream or descriptor)
	isTerminal := [...]func() bool{1: terminalTest(rt, 1), 2: terminalTest(rt, 2)}
	rt.SetFunc(binding, "showsColors", 1, func(call goja.FunctionCall) goja.Value {
		const monochromeDepth = 2
		source := func() *goja.Object { return rt.Require("tty/shared.js") }
		stream, isStream := call.Argument(0).(*goja.Object)
		switch {
		case colorIsForced(rt):
		case isStream && engine.Get(stream, "isTTY").ToBoolean():
			if !engine.IsCallable(engine.Get(stream, "getColorDepth")) {
				return engine.Bool(true)
			}
			source = func() *goja.Object { return stream }
		case isStream || !isTerminal[call.Argument(0).ToInteger()]():
			return engine.Bool(false)
		}
		return engine.Bool(rt.CallMethod(source(), "getColorDepth").ToInteger() > monochromeDepth)
	})
}

func terminalTest(rt *host.Runtime, fd int) func() bool {
	return sync.OnceValue(func() bool { return !rt.Redirected(fd) && term.IsTerminal(fd) })
}

func colorIsForced(rt *host.Runtime) bool {
	if rt.Process.Object == nil {
		_, forced := os.LookupEnv("FORCE_COLOR")
		return forced
	}
	env, ok := rt.Process.Object.Get("env").(*goja.Object)
	return ok && !engine.IsNullish(env.Get("FORCE_COLOR"))
}

// previewEntries returns { keys, values } for a Map, a Set or an iterator of one,
// which it does not advance. Only pairs have keys.
func previewEntries(rt *host.Runtime, object *goja.Object) goja.Value {
	var keys, values []goja.Value
	kind := engine.KindOf(object)
	paired := kind == engine.KindMap
	switch kind {
	case engine.KindMap, engine.KindSet:
		for key, value := range engine.CollectionEntries(object) {
			if !paired {
				value = key
			}
			keys, values = append(keys, key), append(values, value)
		}
	case engine.KindMapIterator, engine.KindSetIterator:
		var flat []goja.Value
		flat, paired = engine.IteratorPreview(object)
		paired = paired && kind == engine.KindMapIterator
		for i, item := range flat {
			if paired && i%2 == 0 {
				keys = append(keys, item)
			} else {
				values = append(values, item)
			}
		}
	default:
		return nil
	}
	entries := rt.VM.NewObject()
	engine.Set(entries, "values", rt.Array(values...))
	if paired {
		engine.Set(entries, "keys", rt.Array(keys...))
	}
	return entries
}
