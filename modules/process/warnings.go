package process

// Applies the warning flags. The rest is in warnings.js.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

func (p process) defineWarnings() {
	flags := p.rt.Options.Warnings
	for _, flag := range [...]struct {
		name string
		on   bool
	}{
		{"noDeprecation", flags.NoDeprecation}, {"throwDeprecation", flags.ThrowDeprecation},
		{"traceDeprecation", flags.TraceDeprecation}, {"traceProcessWarnings", flags.TraceWarnings},
	} {
		if flag.on {
			p.set(flag.name, engine.Bool(true))
		}
	}
	p.defineFrom("warnings.js", "emitWarning")
	if flags.NoWarnings {
		return
	}
	p.rt.CallMethod(p.object, "on", engine.String("warning"), p.rt.Func("onWarning", 1, func(call goja.FunctionCall) goja.Value {
		return p.rt.CallMethod(p.rt.Require("process/warnings.js"), "printWarning",
			call.Argument(0), p.rt.StringArray(flags.Disabled), engine.String(flags.RedirectTo))
	}))
}
