package process

// What holds the loop open, as objects, and the diagnostic report.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

func (p process) defineIntrospection() {
	p.method("_getActiveRequests", 0, func(goja.FunctionCall) goja.Value { return p.activeObjects(true) })
	p.method("_getActiveHandles", 0, func(goja.FunctionCall) goja.Value { return p.activeObjects(false) })
	p.defineFrom("report.js", "report")
}

// activeObjects lists requests or handles. As in Node, timers are neither.
func (p process) activeObjects(wantsRequests bool) goja.Value {
	var objects []goja.Value
	for _, resource := range p.rt.Resources(false) {
		if resource.IsRequest != wantsRequests || resource.Type == "" || resource.Type == "Timeout" || resource.Type == "Immediate" {
			continue
		}
		if resource.Owner != nil && resource.Owner() != nil {
			objects = append(objects, resource.Owner())
		} else {
			objects = append(objects, p.rt.CallMethod(p.rt.Require("process/report.js"), "instanceNamed", engine.String(resource.Type)))
		}
	}
	return p.rt.Array(objects...)
}
