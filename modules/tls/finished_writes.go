package tls

// When a write calls back.

import "minijs/libuv"

// finishedWrites holds the callbacks of writes that the kernel took at once.
// Node runs those of a TLS socket in the check phase, ahead of the immediates.
type finishedWrites struct {
	callbacks []func(error)
	// idle keeps the loop alive, and poll from sleeping.
	idle, check *libuv.PhaseHandle
}

func newFinishedWrites(loop *libuv.Loop) *finishedWrites {
	f := &finishedWrites{idle: libuv.NewIdle(loop, func() {})}
	f.check = libuv.NewCheck(loop, f.run)
	return f
}

func (f *finishedWrites) add(callback func(error)) {
	f.callbacks = append(f.callbacks, callback)
	f.idle.Start()
	f.check.Start()
}

func (f *finishedWrites) run() {
	batch := f.callbacks
	f.callbacks = nil
	f.idle.Stop()
	f.check.Stop()
	for _, callback := range batch {
		callback(nil)
	}
}
