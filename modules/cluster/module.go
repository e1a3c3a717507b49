// Package cluster is Node's cluster module: processes that share ports.
package cluster

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

//go:embed *.js
var source embed.FS

// Module is require('cluster').
var Module = host.Module{Name: "cluster", Source: source, Binding: bind}

// A hold keeps a worker's loop open, as a listening socket of its own would.
type hold struct {
	*libuv.Async
	untrack func()
}

func bind(rt *host.Runtime, binding *goja.Object) {
	class := engine.NewClass[hold](rt.Engine)
	class.Method("setRef", 1, func(h *hold, call goja.FunctionCall) goja.Value {
		h.SetRef(call.Argument(0).ToBoolean())
		return nil
	})
	class.Method("close", 0, func(h *hold, _ goja.FunctionCall) goja.Value {
		h.Close(h.untrack)
		return nil
	})
	// hold(place) names the place for --why-alive.
	rt.SetFunc(binding, "hold", 1, func(call goja.FunctionCall) goja.Value {
		object, h := class.New()
		detail := "listening on " + call.Argument(0).String() + " through the cluster's primary"
		h.Async = libuv.NewAsync(rt.Loop, func() {})
		h.untrack = rt.Track(host.Resource{Cause: rt.NewCause(trace.IO, "server", nil), Detail: func() string { return detail }}, h.Async)
		return object
	})
}
