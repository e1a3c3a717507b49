// Package v8 is the part of Node's v8 module that means something without V8.
package v8

import (
	"embed"
	"runtime/debug"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('v8').
var Module = host.Module{Name: "v8", Source: source, Binding: func(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "heapLimit", 0, func(goja.FunctionCall) goja.Value { return engine.Int(debug.SetMemoryLimit(-1)) })
}}
