package host

// What the callback scope tells async_hooks. It costs nil checks until a script asks.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/trace"
)

// These stand in a Cause for what the watcher would have made. They never reach a script.
var mainLife, noLife = new(goja.Object), new(goja.Object)

// WatchCallbacks reports from now on to the methods of watcher: init(name, resource),
// which returns the "life" that before(life), after() and destroy(life) are then
// about, and beforeExit().
func (rt *Runtime) WatchCallbacks(watcher *goja.Object) { rt.scope.watcher = watcher }

// RunningCallback returns the life of the running callback. That is "main" for the
// main script, "none" outside any resource, and undefined if it was scheduled unwatched.
func (rt *Runtime) RunningCallback() goja.Value {
	switch life := rt.scope.life; {
	case life == mainLife:
		return engine.String("main")
	case life == noLife, rt.scope.depth == 0:
		return engine.String("none")
	case life != nil:
		return life
	}
	return goja.Undefined()
}

// Announce makes cause that of a handle, which async_hooks shows as resource, until
// Retire. name is the handle's in process.getActiveResourcesInfo(). resource may be nil.
func (rt *Runtime) Announce(cause Cause, name string, resource *goja.Object) Cause {
	if rt.scope.watcher == nil {
		return cause
	}
	args := []goja.Value{engine.String(name)}
	if resource != nil {
		args = append(args, resource)
	}
	cause.life = rt.CallMethod(rt.scope.watcher, "init", args...).(*goja.Object)
	return cause
}

// NewHandleCause is NewCause for a callback that is no resource of its own. It
// belongs to that of handle, or to one that the caller will Announce.
func (rt *Runtime) NewHandleCause(handle Cause, kind trace.Kind, name string, fn goja.Value) Cause {
	cause := rt.newCause(kind, name, fn)
	cause.life = handle.life
	return cause
}

// Retire tells async_hooks that the resource of cause is finished with.
func (rt *Runtime) Retire(cause Cause) {
	if cause.life != nil && cause.life != noLife && cause.life != mainLife {
		rt.CallMethod(rt.scope.watcher, "destroy", cause.life)
	}
}

// Unwatched returns the cause of a callback that async_hooks does not hear of.
func (c Cause) Unwatched() Cause {
	c.life = noLife
	return c
}

// of makes a promise the resource of the callback.
func (c Cause) of(promise goja.Value) Cause {
	c.life = promise.(*goja.Object)
	return c
}

func (rt *Runtime) flushWatcher() {
	if rt.scope.watcher != nil {
		rt.Scope(Cause{life: noLife}, func() { rt.tellWatcher("beforeExit") })
	}
}

// enterLife returns the life to give to leaveLife.
func (rt *Runtime) enterLife(life *goja.Object) (outer *goja.Object) {
	outer, rt.scope.life = rt.scope.life, life
	if rt.scope.watcher != nil {
		rt.tellWatcher("before")
	}
	return outer
}

func (rt *Runtime) leaveLife(outer *goja.Object) {
	if rt.scope.watcher != nil {
		rt.tellWatcher("after")
	}
	rt.scope.life = outer
}

// tellWatcher loses only the news when the stack is full: hooks cannot throw.
func (rt *Runtime) tellWatcher(event string) {
	_ = rt.Try(func() { rt.CallMethod(rt.scope.watcher, event, rt.RunningCallback()) })
}
