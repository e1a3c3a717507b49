package runtime

// Lets built-in JavaScript tell the trace which request or test its work is for.

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/trace"
)

// bindRequests adds functions that do nothing, and return undefined, unless tracing.
func bindRequests(rt *host.Runtime, binding *goja.Object) {
	whileTracing := func(name string, act func(call goja.FunctionCall) *trace.Request) {
		rt.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value {
			if rt.Trace == nil {
				return nil
			}
			return rt.VM.ToValue(act(call))
		})
	}
	// beginRequest('served' or 'sent', method, path, peer) returns a request.
	whileTracing("beginRequest", func(call goja.FunctionCall) *trace.Request {
		return rt.BeginRequest(trace.Kind(call.Argument(0).String()), textOf(call.Argument(1)), textOf(call.Argument(2)), textOf(call.Argument(3)))
	})
	// beginTest(name) returns a request.
	whileTracing("beginTest", func(call goja.FunctionCall) *trace.Request { return rt.BeginTest(textOf(call.Argument(0))) })
	// workFor(request) returns the request that it replaces.
	whileTracing("workFor", func(call goja.FunctionCall) *trace.Request { return rt.WorkFor(requestOf(call.Argument(0))) })
	// endRequest(request, status), or with a word such as 'aborted' in place of the status.
	whileTracing("endRequest", func(call goja.FunctionCall) *trace.Request {
		if request, result := requestOf(call.Argument(0)), call.Argument(1); goja.IsNumber(result) {
			rt.EndRequest(request, int(result.ToInteger()), "")
		} else {
			rt.EndRequest(request, 0, textOf(result))
		}
		return nil
	})
}

func requestOf(value goja.Value) *trace.Request {
	request, _ := value.Export().(*trace.Request)
	return request
}

// textOf runs no script, because tracing must change nothing.
func textOf(value goja.Value) string {
	if !goja.IsString(value) {
		return ""
	}
	return value.String()
}
