package runtime

// What built-ins may know of the command line.

import (
	"github.com/dop251/goja"

	"minijs/host"
)

func bindFlags(rt *host.Runtime, binding *goja.Object) {
	// flagValues('test-reporter') has a value for each use of the flag, which is '' for a switch.
	rt.SetFunc(binding, "flagValues", 1, func(call goja.FunctionCall) goja.Value {
		return rt.StringArray(rt.Options.Flags[call.Argument(0).String()])
	})
	rt.SetLazy(binding, "childArgs", true, func() goja.Value { return rt.StringArray(rt.Options.ChildArgs) })
}
