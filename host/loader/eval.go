package loader

import "github.com/dop251/goja"

func (l *Loader) supportEval() {
	l.engine.SetFunc(l.support, "prepareEval", 3, func(call goja.FunctionCall) goja.Value { return call.Argument(2) })
}
