// Package process is the `process` object.
package process

import (
	"embed"
	"os"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('process') and the global of that name.
var Module = host.Module{
	Name: "process", Source: source, Binding: bind, Start: start,
	Globals: []host.Global{{Name: "process"}},
}

// process builds one Runtime's process object.
type process struct {
	rt     *host.Runtime
	object *goja.Object
}

func start(rt *host.Runtime) {
	global := rt.VM.GlobalObject()
	engine.Set(global, "global", global)
	engine.Check(global.DefineDataPropertySymbol(goja.SymToStringTag, engine.String("global"), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	rt.SetLazy(global, "queueMicrotask", true, func() goja.Value { return rt.Require("internal/runtime").Get("queueMicrotask") })
	if _, forked := os.LookupEnv("NODE_CHANNEL_FD"); forked && rt.Options.ThreadID == 0 {
		rt.CallMethod(rt.Require("child_process/shared.js"), "attachToProcess", rt.Require("process"))
	}
}

func bind(rt *host.Runtime, binding *goja.Object) {
	prototype := rt.VM.CreateObject(rt.Require("events").Get("prototype").(*goja.Object))
	constructor := rt.Func("process", 0, func(goja.FunctionCall) goja.Value { return nil })
	engine.SetHidden(constructor, "prototype", prototype)
	engine.SetHidden(prototype, "constructor", constructor)

	p := process{rt, rt.VM.CreateObject(prototype)}
	engine.Set(binding, "process", p.object)
	rt.Process.Object = p.object
	engine.Check(p.object.DefineDataPropertySymbol(goja.SymToStringTag, engine.String("process"), goja.FLAG_TRUE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	rt.Call(rt.Require("events"), p.object)

	p.defineIdentity()
	p.defineEnv()
	p.defineLifecycle()
	p.defineSystemCalls()
	p.defineCredentials()
	p.defineUsage()
	p.defineIntrospection()
	p.defineSignals()
	p.defineStdio()
	p.defineWarnings()
	p.defineFrom("finalization.js", "finalization")
	p.defineFrom("extras.js", "loadEnvFile", "getBuiltinModule", "ref", "unref", "binding")
	p.method("dlopen", 2, func(call goja.FunctionCall) goja.Value { panic(rt.Loader.RefuseAddon(call.Argument(1).String())) })
	p.rt.SetAccessor(p.object, "moduleLoadList", false, func(goja.FunctionCall) goja.Value { return p.loadedBuiltins() }, nil)
	p.defineFrom("allowed_flags.js", "allowedNodeEnvironmentFlags")
	rt.SetFunc(binding, "environmentFlags", 0, func(goja.FunctionCall) goja.Value {
		if rt.Options.EnvironmentFlags == nil {
			return rt.Array()
		}
		return rt.StringArray(rt.Options.EnvironmentFlags())
	})
}

func (p process) loadedBuiltins() goja.Value {
	var entries []string
	for _, name := range p.rt.BuiltinNames() {
		if name = strings.TrimPrefix(name, "node:"); p.rt.Loaded(name) != nil {
			entries = append(entries, "NativeModule "+name)
		}
	}
	return p.rt.StringArray(entries)
}

func (p process) set(name string, value goja.Value) { engine.Set(p.object, name, value) }

func (p process) lazy(name string, build func() goja.Value) {
	p.rt.SetLazy(p.object, name, true, build)
}

func (p process) method(name string, length int, fn engine.Native) {
	p.rt.SetFunc(p.object, name, length, fn)
}

// defineFrom adds properties that a file of this module exports.
func (p process) defineFrom(file string, names ...string) {
	for _, name := range names {
		p.lazy(name, func() goja.Value { return p.rt.Require("process/" + file).Get(name) })
	}
}

// mainThreadMethod adds a method that would change what all threads share.
func (p process) mainThreadMethod(name string, length int, fn engine.Native) {
	if p.rt.Options.ThreadID == 0 {
		p.method(name, length, fn)
		return
	}
	p.method(name, length, func(goja.FunctionCall) goja.Value { panic(p.notInWorkers("process." + name + "()")) })
	engine.Set(p.object.Get(name).(*goja.Object), "disabled", engine.Bool(true))
}

func (p process) notInWorkers(what string) *goja.Object {
	return p.rt.Errors.New(engine.TypeError, "ERR_WORKER_UNSUPPORTED_OPERATION", what+" is not supported in workers")
}

// A field is one property of a record.
type field struct {
	name  string
	value goja.Value
}

func (p process) record(fields ...field) *goja.Object {
	object := p.rt.VM.NewObject()
	for _, f := range fields {
		engine.Set(object, f.name, f.value)
	}
	return object
}
