package http

// The client's use of the reader.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// A responseParser reads responses for the client, which is JavaScript.
type responseParser struct {
	reader
	// listener has the methods onHead, onBackedUp, onMessage, onSwitch and onParseError.
	listener *goja.Object
}

func (r *realm) bindResponseParser(binding *goja.Object) {
	class := engine.NewClass[responseParser](r.rt.Engine)
	action := func(name string, act func(p *responseParser, argument goja.Value)) {
		class.Method(name, 1, func(p *responseParser, call goja.FunctionCall) goja.Value {
			act(p, call.Argument(0))
			return nil
		})
	}
	action("execute", (*responseParser).execute)
	action("finish", func(p *responseParser, _ goja.Value) { p.finish() })
	action("stop", func(p *responseParser, _ goja.Value) { p.stopped = true })
	action("skipBody", func(p *responseParser, _ goja.Value) { p.SkipBody() })
	action("switchProtocol", func(p *responseParser, _ goja.Value) { p.switchProtocol() })

	// createResponseParser(socket, options, listener)
	r.rt.SetFunc(binding, "createResponseParser", 3, func(call goja.FunctionCall) goja.Value {
		object, p := class.New()
		p.configure(r, p, call.Argument(0).ToObject(r.rt.VM), call.Argument(1).ToObject(r.rt.VM))
		p.Responses, p.listener = true, call.Argument(2).ToObject(r.rt.VM)
		return object
	})
}

func (p *responseParser) headRead(m *incoming) {
	// The package "request", which Yarn uses, takes a response without its own socket for one without TLS.
	engine.DefineKey(m.object, engine.String("socket"), m.socket)
	p.rt.CallMethod(p.listener, "onHead", m.object, engine.Bool(m.head.KeepAlive))
}

func (p *responseParser) bodyBackedUp() { p.rt.CallMethod(p.listener, "onBackedUp") }

func (p *responseParser) messageRead(m *incoming) { p.rt.CallMethod(p.listener, "onMessage", m.object) }

func (p *responseParser) switched(m *incoming, rest goja.Value) {
	p.rt.CallMethod(p.listener, "onSwitch", m.object, rest)
}

func (p *responseParser) failed(err *goja.Object) { p.rt.CallMethod(p.listener, "onParseError", err) }
