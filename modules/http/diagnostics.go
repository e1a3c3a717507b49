package http

// What http publishes to diagnostics channels.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// listeningChannel returns the diagnostics channel of that name, or nil if nobody has subscribed.
func (r *realm) listeningChannel(name string) *goja.Object {
	channel, _ := r.channels.Get(name).(*goja.Object)
	return channel
}

func (r *realm) bindDiagnostics(binding *goja.Object) {
	r.channels = r.rt.Require("diagnostics_channel/shared.js")
	// publish(channelName, message)
	r.rt.SetFunc(binding, "publish", 2, func(call goja.FunctionCall) goja.Value {
		if channel := r.listeningChannel(call.Argument(0).String()); channel != nil && !isFetch(call.Argument(1).(*goja.Object).Get("request")) {
			r.rt.CallMethod(channel, "publish", call.Argument(1))
		}
		return nil
	})
}

// isFetch reports whether a request is one of fetch's, which has channels of its own.
func isFetch(request goja.Value) bool {
	agent, _ := request.(*goja.Object).Get("agent").(*goja.Object)
	return agent != nil && isTrue(agent, "servesFetch")
}

// publish tells a channel's subscribers about an exchange on the connection.
func (c *connection) publish(name string, res *outgoing) {
	if channel := c.listeningChannel(name); channel != nil {
		message := c.rt.VM.NewObject()
		engine.Set(message, "request", res.request.object)
		engine.Set(message, "response", res.object)
		engine.Set(message, "socket", c.socket)
		engine.Set(message, "server", c.server)
		c.rt.CallMethod(channel, "publish", message)
	}
}

// publishIfRequest announces a client's request, once all of it has gone to the socket.
func (m *outgoing) publishIfRequest() {
	if !goja.IsUndefined(m.req) {
		return
	}
	if channel := m.listeningChannel("http.client.request.start"); channel != nil && !isFetch(m.object) {
		message := m.rt.VM.NewObject()
		engine.Set(message, "request", m.object)
		m.rt.CallMethod(channel, "publish", message)
	}
}

func (m *outgoing) publishCreation() {
	if channel := m.listeningChannel("http.server.response.created"); channel != nil {
		message := m.rt.VM.NewObject()
		engine.Set(message, "request", m.req)
		engine.Set(message, "response", m.object)
		m.rt.CallMethod(channel, "publish", message)
	}
}
