package host

// Keeps the loop's waiting out of the script's functions in a CPU profile.

import (
	"minijs/host/engine"
	"minijs/libuv"
)

// markIdleTime runs an empty function after each poll. goja charges a wait to the
// next instruction that runs, which would otherwise be the first of a callback.
func (rt *Runtime) markIdleTime() {
	idle, err := rt.VM.RunScript("node:idle", `({ '(idle)'() {} })['(idle)']`)
	engine.Check(err)
	rt.Loop.Hooks = rt.Loop.Hooks.And(&libuv.Hooks{PollEnd: func(libuv.Woken) { rt.Call(idle, nil) }})
}
