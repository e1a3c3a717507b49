package fs

// The Go side of watch().

import (
	"errors"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/libuv"
)

// watchPath is binding.watchPath(path, encoding, listener). It returns a handle
// with close and setRef, and calls listener with an event's type and a name.
func (f *fileSystem) watchPath(js goja.FunctionCall) goja.Value {
	rt := f.rt
	path, encoding, listener := js.Argument(0).String(), f.options(js.Argument(1)).encoding, js.Argument(2)
	cause := rt.NewCause(trace.IO, "fs.watch", listener)
	events, err := libuv.NewFSEvent(rt.Loop, path, func(change libuv.FileChange) {
		kind := "change"
		if change.Renamed {
			kind = "rename"
		}
		rt.Scope(cause, func() { rt.Call(listener, nil, engine.String(kind), f.name(change.Name, encoding)) })
	})
	if err != nil {
		failure := rt.Errors.Syscall(err, "watch", path)
		if errors.Is(err, unix.ENOSPC) {
			engine.Set(failure, "message", engine.String("ENOSPC: System limit for number of file watchers reached, watch '"+path+"'"))
		}
		engine.Set(failure, "filename", engine.String(path))
		panic(failure)
	}
	release := rt.Track(host.Resource{Type: "FSEventWrap", Cause: cause, Detail: func() string { return "watching " + path }}, events)
	handle := rt.VM.NewObject()
	rt.SetFunc(handle, "close", 0, func(goja.FunctionCall) goja.Value {
		events.Close(release)
		return nil
	})
	rt.SetFunc(handle, "setRef", 1, func(js goja.FunctionCall) goja.Value {
		events.SetRef(js.Argument(0).ToBoolean())
		return nil
	})
	return handle
}
