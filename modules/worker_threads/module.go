// Package workerthreads is Node's worker_threads module, with structuredClone
// and the web's message ports.
//
// Messages (serialize.go), ports (port.go) and threads (thread.go) know nothing
// of Node's Worker class, which worker.js builds on them.
package workerthreads

import (
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('worker_threads').
var Module = host.Module{
	Name: "worker_threads", Source: source, Binding: bind,
	Globals: []host.Global{
		{Name: "structuredClone", File: "clone.js", Enumerable: true},
		{Name: "MessageChannel", File: "port.js"},
		{Name: "MessagePort", File: "port.js"},
		{Name: "MessageEvent", File: "message_event.js"},
		{Name: "BroadcastChannel", File: "broadcast_channel.js"},
	},
}

// A realm is one Runtime's side of messaging.
type realm struct {
	rt     *host.Runtime
	family *family
	// startData is what a worker's parent gave it, until a script asks for it.
	startData *message
	inbox     *port

	portClass *engine.Class[port]
	// portKey is where a MessagePort keeps its handle.
	portKey   *goja.Symbol
	openPorts map[*port]struct{}
	children  map[*thread]struct{}

	cloneKey, transferKey *goja.Symbol
	objectPrototype       *goja.Object
	// uncloneable and untransferable are WeakSets, or nil while nothing is marked.
	uncloneable, untransferable *goja.Object
}

var realms host.State[realm]

// newRealm prepares rt, before any script has run in it if it is a worker.
func newRealm(rt *host.Runtime, kin *family) *realm {
	r := realms.Of(rt)
	*r = realm{
		rt: rt, family: kin, portKey: goja.NewSymbol("handle"), objectPrototype: rt.VM.NewObject().Prototype(),
		openPorts: map[*port]struct{}{}, children: map[*thread]struct{}{},
	}
	r.cloneKey, r.transferKey = rt.SymbolFor("minijs.clone"), rt.SymbolFor("minijs.transfer")
	r.definePortClass()
	rt.OnClose(r.close)
	return r
}

func (r *realm) close() {
	r.family.forget(r.rt.Options.ThreadID)
	for child := range r.children {
		child.stop()
	}
	// The main thread does not wait: the process's end will stop even a blocked worker.
	for child := range r.children {
		if r.rt.Options.ThreadID != 0 {
			<-child.ended
		}
	}
	for p := range r.openPorts {
		p.end.close()
	}
	r.startData.discard()
}

func (r *realm) global(name string) *goja.Object {
	return engine.Get(r.rt.VM.GlobalObject(), name).ToObject(r.rt.VM)
}

func bind(rt *host.Runtime, binding *goja.Object) {
	r := realms.Of(rt)
	if r.rt == nil {
		newRealm(rt, newFamily())
	}
	engine.Set(binding, "threadId", engine.Int(rt.Options.ThreadID))
	engine.Set(binding, "kHandle", r.portKey)
	rt.SetLazy(binding, "startData", true, func() goja.Value {
		if r.startData == nil {
			return rt.VM.NewObject()
		}
		data := r.startData
		r.startData = nil
		value, _ := r.deserialize(data)
		return value
	})
	// clone(value, transfer), where transfer is an array, as it is everywhere in this binding.
	rt.SetFunc(binding, "clone", 2, func(call goja.FunctionCall) goja.Value {
		value, _ := r.deserialize(r.serialize(call.Argument(0), call.Argument(1)))
		return value
	})
	rt.SetFunc(binding, "newLockClient", 0, func(goja.FunctionCall) goja.Value { return r.newLockClient() })
	r.bindMarks(binding)
	r.bindPorts(binding)
	r.bindThreads(binding)
}

func (r *realm) bindMarks(binding *goja.Object) {
	marker := func(set **goja.Object) engine.Native {
		return func(call goja.FunctionCall) goja.Value {
			if object, ok := call.Argument(0).(*goja.Object); ok {
				if *set == nil {
					*set = r.rt.Construct(r.global("WeakSet"))
				}
				r.rt.CallMethod(*set, "add", object)
			}
			return nil
		}
	}
	r.rt.SetFunc(binding, "markAsUncloneable", 1, marker(&r.uncloneable))
	r.rt.SetFunc(binding, "markAsUntransferable", 1, marker(&r.untransferable))
	r.rt.SetFunc(binding, "isMarkedAsUntransferable", 1, func(call goja.FunctionCall) goja.Value {
		return engine.Bool(r.isMarked(r.untransferable, call.Argument(0)))
	})
}

func (r *realm) isMarked(set *goja.Object, v goja.Value) bool {
	return set != nil && r.rt.CallMethod(set, "has", v).ToBoolean()
}
