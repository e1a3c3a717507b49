package loader

// Publishes each require and import on its tracing channel.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// traced calls load through a method of a tracing channel, if that has subscribers.
// context lists the names and values that they are told.
func (l *Loader) traced(channelName, method string, load func() goja.Value, context ...[2]string) goja.Value {
	host, ok := l.host.(interface{ Loaded(string) *goja.Object })
	if !ok || host.Loaded("diagnostics_channel") == nil {
		return load()
	}
	e := l.engine
	if l.channels[channelName] == nil {
		l.channels[channelName] = e.CallMethod(host.Loaded("diagnostics_channel"), "tracingChannel", engine.String(channelName)).ToObject(e.VM)
	}
	if !engine.Get(l.channels[channelName], "hasSubscribers").ToBoolean() {
		return load()
	}
	message := e.VM.CreateObject(nil)
	for _, pair := range context {
		engine.Set(message, pair[0], optional(pair[1]))
	}
	return e.CallMethod(l.channels[channelName], method, e.Func("", 0, func(goja.FunctionCall) goja.Value { return load() }), message)
}
