// Package dgram is Node's dgram module: UDP sockets in the loop's poll.
package dgram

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

// Module is require('dgram').
var Module = host.Module{Name: "dgram", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	class := engine.NewClass[handle](rt.Engine)
	class.Constructor("UDP")
	defineTraffic(class)
	defineOptions(class)
	rt.SetFunc(binding, "createHandle", 0, func(goja.FunctionCall) goja.Value {
		object, h := class.New()
		*h = handle{UDP: libuv.NewUDP(rt.Loop), rt: rt, made: rt.NewCause(trace.IO, "UDP socket", nil)}
		h.untrack = rt.Track(host.Resource{Type: "UDPWrap", Cause: h.made, Detail: h.describe}, h.UDP)
		return object
	})
	rt.SetFunc(binding, "isHandle", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(class.Of(call.Argument(0)) != nil)
	})
	rt.SetFunc(binding, "isUDP", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(libuv.IsUDP(int(call.Argument(0).ToInteger())))
	})
}
