package host

// Work that a built-in puts off until the check phase.

import "minijs/libuv"

type checkQueue struct {
	tasks fifo[func()]
	// idle keeps the loop alive, and poll from sleeping.
	idle, check *libuv.PhaseHandle
	isRunning   bool
}

// BeforeImmediates runs task in the check phase, ahead of the immediates and outside any callback scope.
// As in Node, a task that another adds runs in the same phase, and the ticks of all wait for the last.
func (rt *Runtime) BeforeImmediates(task func()) {
	q := &rt.checkQueue
	if q.check == nil {
		rt.Require("timers") // whose check handle must be the older, to run later
		q.idle, q.check = libuv.NewIdle(rt.Loop, func() {}), libuv.NewCheck(rt.Loop, rt.runCheckQueue)
	}
	q.tasks.push(task)
	q.idle.Start()
	q.check.Start()
}

func (rt *Runtime) runCheckQueue() {
	q := &rt.checkQueue
	q.isRunning = true
	for q.tasks.len() > 0 {
		q.tasks.pop()()
	}
	q.isRunning = false
	q.idle.Stop()
	q.check.Stop()
	rt.Drain()
}
