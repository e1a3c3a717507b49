// Package tls is Node's tls module, on crypto/tls. The socket stays in the
// loop's poll: crypto/tls talks to an in-memory connection that the loop feeds.
package tls

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/tls/internal/trust"
)

//go:embed *.js
var source embed.FS

// Module is require('tls').
var Module = host.Module{Name: "tls", Source: source, Binding: bind}

// binder is one Runtime's share of the module.
type binder struct {
	rt           *host.Runtime
	contexts     *engine.Class[secureContext]
	defaultTrust trust.Store
	// handshakes are the coroutines under way. Each would keep its Runtime's whole heap.
	handshakes map[*handshake]bool
}

func bind(rt *host.Runtime, binding *goja.Object) {
	b := &binder{
		rt: rt, contexts: engine.NewClass[secureContext](rt.Engine),
		handshakes: map[*handshake]bool{},
	}
	rt.OnClose(func() {
		for h := range b.handshakes {
			h.stop()
		}
	})
	b.bindAuthorities(binding)
	b.bindContexts(binding)
	b.bindSessions(binding)
	bindBridge(rt, binding)
}

func (b *binder) check(err error) {
	if err != nil {
		panic(protocolFailure(err).Value(b.rt))
	}
}
