// Package http2 is Node's http2 module. Package protocol keeps the rules, the Go
// here joins it to a socket and to the loop, and the JavaScript is the API.
package http2

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('http2').
var Module = host.Module{Name: "http2", Source: source, Binding: bind}

// realm is what one Runtime's sessions share.
type realm struct {
	rt        *host.Runtime
	streams   *engine.Class[stream]
	handlers  [len(eventNames)]goja.Value
	sensitive *goja.Symbol

	dateSecond int64
	date       goja.Value
}

func bind(rt *host.Runtime, binding *goja.Object) {
	r := &realm{rt: rt, sensitive: goja.NewSymbol("sensitiveHeaders")}
	r.streams = r.streamClass()
	sessions := r.sessionClass()
	engine.Set(binding, "sensitiveHeaders", r.sensitive)
	// createSession(owner, isServer, options)
	rt.SetFunc(binding, "createSession", 3, func(call goja.FunctionCall) goja.Value {
		object, s := sessions.New()
		s.init(r, call.Argument(0), call.Argument(1).ToBoolean(), call.Argument(2).(*goja.Object))
		return object
	})
	// handle({ event(owner, ...) }) takes handlers for some of eventNames.
	rt.SetFunc(binding, "handle", 1, func(call goja.FunctionCall) goja.Value {
		for kind, name := range eventNames {
			if handler := call.Argument(0).(*goja.Object).Get(name); handler != nil {
				r.handlers[kind] = handler
			}
		}
		return nil
	})
	rt.SetFunc(binding, "date", 0, func(goja.FunctionCall) goja.Value {
		if now := rt.Date(); now.Unix() != r.dateSecond {
			r.dateSecond, r.date = now.Unix(), engine.String(now.UTC().Format("Mon, 02 Jan 2006 15:04:05 GMT"))
		}
		return r.date
	})
}
