// Package http is Node's http module.
//
// The classes are JavaScript prototype chains, but what runs for every request
// is Go: parsing, the server's bookkeeping, headers, write and end. That code
// calls public methods by name, so a subclass or a patch sees what it would in
// Node.
package http

import (
	"cmp"
	"embed"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/http/internal/parser"
)

//go:embed *.js
var source embed.FS

// Module is require('http').
var Module = host.Module{
	Name: "http", Source: source, Binding: bind,
	// Old packages take the public classes from these.
	Subpaths: []host.Subpath{
		{Specifier: "_http_agent", File: "index.js"},
		{Specifier: "_http_client", File: "index.js"},
		{Specifier: "_http_incoming", File: "index.js"},
		{Specifier: "_http_outgoing", File: "index.js"},
		{Specifier: "_http_server", File: "index.js"},
	},
}

// A realm is what the messages and connections of one Runtime share.
type realm struct {
	rt        *host.Runtime
	incomings *states[incoming]
	outgoings *states[outgoing]
	// plainEmit is EventEmitter's own emit, which need not run when nobody listens.
	plainEmit goja.Value
	// These are the methods of a socket that a connection's shortcut stands for.
	plainWriting               [len(skippedMethods)]original
	plainSetTimeout, plainCork original
	duplexPrototype            *goja.Object
	// Each kind of object has its own way to emit.
	incomingEmit, outgoingEmit, serverEmit *engine.Field
	statusCodes                            *goja.Object
	// The ticks take a message as their argument.
	uncorkTick, finishTick, closeTick goja.Value
	warnedOfLeniency                  bool
	date                              dateCache
	channels                          *goja.Object
}

func bind(rt *host.Runtime, binding *goja.Object) {
	r := &realm{rt: rt, statusCodes: rt.Require("http/status_codes.js")}
	r.plainEmit = rt.Require("events").Get("prototype").(*goja.Object).Get("emit")
	r.duplexPrototype = rt.Require("stream").Get("Duplex").(*goja.Object).Get("prototype").(*goja.Object)
	r.incomingEmit, r.outgoingEmit, r.serverEmit = rt.NewField("emit"), rt.NewField("emit"), rt.NewField("emit")
	r.bindDiagnostics(binding)
	r.bindIncoming(binding)
	r.bindOutgoing(binding)
	r.bindResponseParser(binding)
	r.bindMessageParser(binding)
	r.bindConnection(binding)
	r.bindGathering()
	engine.Set(binding, "methods", rt.StringArray(parser.Methods[:]))
	engine.Set(binding, "maxHeaderSize", engine.Int(r.maxHeaderSize()))
	engine.Set(binding, "useEnvProxy", engine.Bool(rt.Options.Network.UseEnvProxy))
}

func (r *realm) maxHeaderSize() int {
	return cmp.Or(r.rt.Options.Network.MaxHTTPHeaderSize, parser.DefaultMaxHeaderSize)
}

// lenient reports whether a server or request with these options uses the insecure parser.
func (r *realm) lenient(options *goja.Object) bool {
	if own := options.Get("insecureHTTPParser"); !engine.IsNullish(own) || !r.rt.Options.Network.InsecureHTTPParser {
		return truthy(own)
	}
	if !r.warnedOfLeniency {
		r.warnedOfLeniency = true
		r.rt.Warn("Using insecure HTTP parsing", "Warning", "")
	}
	return true
}

// script calls a function that one of the module's JavaScript files exports.
func (r *realm) script(file, function string, args ...goja.Value) goja.Value {
	return r.rt.CallMethod(r.rt.Require(file), function, args...)
}

func isTrue(object *goja.Object, name string) bool { return engine.Get(object, name).ToBoolean() }

func integer(object *goja.Object, name string) int64 { return engine.Get(object, name).ToInteger() }

func truthy(v goja.Value) bool { return v != nil && v.ToBoolean() }
