package host

import (
	"sync"

	"minijs/libuv"
)

// runEngineTasks lets the engine's own work, such as FinalizationRegistry
// callbacks, reach the loop from other goroutines. Only a task that the script
// itself has made due keeps the loop alive.
func (rt *Runtime) runEngineTasks() {
	var lock sync.Mutex
	var waiting []func()
	var wake *libuv.Async
	wake = libuv.NewAsync(rt.Loop, func() {
		wake.Unref()
		lock.Lock()
		tasks := waiting
		waiting = nil
		lock.Unlock()
		for _, task := range tasks {
			rt.Scope(Cause{life: noLife}, task)
		}
	})
	wake.Unref()
	rt.SetTaskHolder(wake.Ref)
	rt.SetTaskRunner(func(task func()) {
		lock.Lock()
		waiting = append(waiting, task)
		lock.Unlock()
		wake.Send()
	})
}
