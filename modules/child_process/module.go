// Package childprocess is Node's child_process module.
package childprocess

import (
	"embed"
	"syscall"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
	"minijs/modules/internal/socket"
)

//go:embed *.js
var source embed.FS

// Module is require('child_process').
var Module = host.Module{Name: "child_process", Source: source, Binding: bind}

func bind(rt *host.Runtime, binding *goja.Object) {
	class := processClass(rt)
	rt.SetFunc(binding, "createPipe", 0, func(goja.FunctionCall) goja.Value {
		return socket.NewStream(rt).Track("PipeWrap", "child_process pipe").Object
	})
	// spawn(options, stdio, onExit(code, signal)) returns a process or an errno.
	// Each of stdio is a pipe's handle, a descriptor to share, or null.
	rt.SetFunc(binding, "spawn", 3, func(call goja.FunctionCall) goja.Value {
		options := processOptionsFrom(call.Argument(0).(*goja.Object))
		for _, entry := range engine.Elements(call.Argument(1).(*goja.Object)) {
			stdio := inheritedFrom(entry)
			if pipe := socket.Of(rt, entry); pipe != nil {
				stdio.Pipe = pipe.Stream
			} else if stdio.Inherit != nil {
				rt.NoteOutput(unix.Stdout, nil) // what the trace holds back must precede the child's output
			}
			options.Stdio = append(options.Stdio, stdio)
		}
		object, child := class.New()
		if err := child.start(rt, options, call.Argument(2)); err != nil {
			return socket.Status(err)
		}
		return object
	})
	rt.SetFunc(binding, "spawnSync", 2, func(call goja.FunctionCall) goja.Value {
		rt.NoteOutput(unix.Stdout, nil)
		return spawnSync(rt, call.Argument(0).(*goja.Object), engine.Elements(call.Argument(1).(*goja.Object)))
	})
	bindChannel(rt, binding)
}

type process struct{ *libuv.Process }

func processClass(rt *host.Runtime) *engine.Class[process] {
	class := engine.NewClass[process](rt.Engine)
	class.Constructor("Process")
	class.Getter("pid", func(p *process) goja.Value { return engine.Int(p.PID) })
	class.Method("kill", 1, func(p *process, call goja.FunctionCall) goja.Value {
		return socket.Status(p.Kill(syscall.Signal(call.Argument(0).ToInteger())))
	})
	class.Method("setRef", 1, func(p *process, call goja.FunctionCall) goja.Value {
		p.SetRef(call.Argument(0).ToBoolean())
		return nil
	})
	return class
}

func (p *process) start(rt *host.Runtime, options libuv.ProcessOptions, onExit goja.Value) (err error) {
	cause := rt.NewCause(trace.IO, "child exit", nil)
	var untrack func()
	p.Process, err = libuv.Spawn(rt.Loop, options, func(exit libuv.Exit) {
		p.Close(untrack)
		code, signal := describeExit(exit)
		rt.Callback(cause, onExit, nil, code, signal)
	})
	if err == nil {
		untrack = rt.Track(host.Resource{Type: "ProcessWrap", Cause: cause, Detail: func() string { return "running " + options.File }}, p.Process)
	}
	return err
}

// describeExit returns the exit code and the signal's name, one of them null.
func describeExit(exit libuv.Exit) (code, signal goja.Value) {
	if exit.Signal != 0 {
		return goja.Null(), engine.String(unix.SignalName(exit.Signal))
	}
	return engine.Int(exit.Code), goja.Null()
}

func processOptionsFrom(object *goja.Object) libuv.ProcessOptions {
	list := func(name string) []string {
		if array, ok := object.Get(name).(*goja.Object); ok {
			return engine.Strings(array)
		}
		return nil
	}
	id := func(name string) *uint32 {
		if value := engine.Get(object, name); goja.IsNumber(value) {
			return new(uint32(value.ToInteger()))
		}
		return nil
	}
	options := libuv.ProcessOptions{
		File: engine.Get(object, "file").String(), Args: list("args"), Env: list("envPairs"),
		Detached: engine.Get(object, "detached").ToBoolean(), UID: id("uid"), GID: id("gid"),
	}
	if dir := engine.Get(object, "cwd"); goja.IsString(dir) {
		options.Dir = dir.String()
	}
	return options
}

func inheritedFrom(entry goja.Value) libuv.Stdio {
	if goja.IsNumber(entry) {
		return libuv.Stdio{Inherit: new(int(entry.ToInteger()))}
	}
	return libuv.Stdio{}
}
