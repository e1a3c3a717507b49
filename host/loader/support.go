package loader

// The functions that rewritten code calls.

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/transform"
)

// supportObject returns what rewritten code calls into. It is declared on first
// use, as a global `let`, so that globalThis does not show it.
func (l *Loader) supportObject() *goja.Object {
	if l.support == nil {
		l.installSupport()
	}
	return l.support
}

func (l *Loader) installSupport() {
	e := l.engine
	l.support = e.VM.CreateObject(nil)
	setter, err := e.VM.RunScript("node:root", "let "+transform.SupportName+"; (value) => "+transform.SupportName+" = value")
	engine.Check(err)
	e.Call(setter, nil, l.support)

	files, _ := transform.Support.ReadDir("support")
	for _, file := range files {
		e.SetLazy(l.support, strings.TrimSuffix(file.Name(), ".js"), false, func() goja.Value {
			source, _ := transform.Support.ReadFile("support/" + file.Name())
			return e.Call(l.CompileBuiltin("node:internal/plumbing/"+file.Name(), string(source), "support"), nil, l.support)
		})
	}
	e.SetFunc(l.support, "import", 3, func(call goja.FunctionCall) goja.Value {
		return l.dynamicImport(call.Argument(0).String(), call.Argument(1), call.Argument(2))
	})
	l.supportEval()
	e.SetFunc(l.support, "resume", 3, func(call goja.FunctionCall) goja.Value {
		return e.Resume(call.Argument(0), call.Argument(1), call.Argument(2).ToBoolean())
	})
	if l.OnEvaluate != nil || e.WatchesPromises() {
		e.SetFunc(l.support, "awaitFor", 1, func(call goja.FunctionCall) goja.Value {
			e.AwaitFor(call.Argument(0).(*goja.Object))
			return nil
		})
	}
	e.SetFunc(l.support, "isGenerator", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(engine.KindOf(call.Argument(0)) == engine.KindGenerator)
	})
	// A generator function whose text starts with "async" is one that was
	// rewritten. This tells whether it is new, and so has yet to be adopted.
	toString := objectAt(objectAt(e.VM.GlobalObject(), "Function"), "prototype").Get("toString")
	e.SetFunc(l.support, "markAsyncGeneratorFunction", 1, func(call goja.FunctionCall) goja.Value {
		fn := call.Argument(0)
		isNew := engine.KindOf(fn) == engine.KindGeneratorFunction && strings.HasPrefix(e.Call(toString, fn).String(), "async")
		if isNew {
			engine.MarkKind(fn.(*goja.Object), engine.KindAsyncGeneratorFunction)
		}
		return engine.Bool(isNew)
	})
}
