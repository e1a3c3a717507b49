// Package websocket is the WebSocket global: a client of RFC 6455, built on http and https.
package websocket

import (
	"crypto/rand"
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module has only globals.
var Module = host.Module{
	Name: "websocket", Source: source, Binding: bind, Private: true,
	Globals: []host.Global{
		{Name: "CloseEvent", File: "events.js"},
		{Name: "WebSocket", File: "index.js"},
	},
}

const keySize = 4

func bind(rt *host.Runtime, binding *goja.Object) {
	// masked(header, payload) returns a frame: the header, a random key, and the payload under that key.
	rt.SetFunc(binding, "masked", 2, func(call goja.FunctionCall) goja.Value {
		header, _ := engine.Bytes(call.Argument(0))
		payload, _ := engine.Bytes(call.Argument(1))
		frame := make([]byte, len(header)+keySize+len(payload))
		rest := frame[copy(frame, header):]
		key, body := rest[:keySize], rest[keySize:]
		_, _ = rand.Read(key) // never fails
		for at, b := range payload {
			body[at] = b ^ key[at%keySize]
		}
		return rt.Buffer(frame)
	})
}
