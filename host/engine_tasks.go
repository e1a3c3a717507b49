package host

import (
	"sync"

	"minijs/libuv"
)

// runEngineTasks lets the engine's own work, such as FinalizationRegistry
// callbacks, reach the loop from other goroutines. It never keeps the loop alive.
func (rt *Runtime) runEngineTasks() {
	var lock sync.Mutex
	var waiting []func()
	wake := libuv.NewAsync(rt.Loop, func() {
		lock.Lock()
		tasks := waiting
		waiting = nil
		lock.Unlock()
		for _, task := range tasks {
			rt.Scope(Cause{life: noLife}, task)
		}
	})
	wake.Unref()
	rt.SetTaskRunner(func(task func()) {
		lock.Lock()
		waiting = append(waiting, task)
		lock.Unlock()
		wake.Send()
	})
}
