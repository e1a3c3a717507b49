package http

// Tells the trace where a request starts and ends.

import (
	"github.com/dop251/goja"

	"minijs/host/trace"
)

func (r *realm) bindTracing(binding *goja.Object) {
	whileTracing := func(name string, act func(m *outgoing, call goja.FunctionCall) goja.Value) {
		r.rt.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value {
			if r.rt.Trace == nil {
				return nil
			}
			return act(r.outgoings.of(call.Argument(0)), call)
		})
	}
	// beginTrace(req, method, path, peer)
	whileTracing("beginTrace", func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.traced = r.rt.BeginRequest(trace.Sent, call.Argument(1).String(), call.Argument(2).String(), call.Argument(3).String())
		return nil
	})
	// workFor(req) returns what the host's workFor needs to undo it.
	whileTracing("workFor", func(m *outgoing, _ goja.FunctionCall) goja.Value { return r.rt.VM.ToValue(r.rt.WorkFor(m.traced)) })
	// endTrace(req, statusOrOutcome)
	whileTracing("endTrace", func(m *outgoing, call goja.FunctionCall) goja.Value {
		m.endTrace(call.Argument(1), call.Argument(1).String())
		return nil
	})
}

// endTrace gives the status if that is a number, and otherwise the outcome. Only the first call counts.
func (m *outgoing) endTrace(status goja.Value, outcome string) {
	switch {
	case m.traced == nil:
	case goja.IsNumber(status):
		m.rt.EndRequest(m.traced, int(status.ToInteger()), "")
	default:
		m.rt.EndRequest(m.traced, 0, outcome)
	}
}
