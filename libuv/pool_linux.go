package libuv

// Keeps busy jobs from delaying the loop.

import (
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// The longest that Linux grants. With shorter ones, timers are late more often.
const patientSlice = 100 * time.Millisecond

// runPatiently runs work on a thread that asks for long time slices. Its share
// of the cores stays the same, but since Linux 6.12 a thread with shorter ones,
// such as a loop's whose timer is due, interrupts it at once.
func runPatiently(work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if usual, err := unix.SchedGetAttr(0, 0); err == nil && usual.Policy == unix.SCHED_NORMAL {
		patient := *usual
		patient.Runtime = uint64(patientSlice)
		if unix.SchedSetAttr(0, &patient, 0) == nil {
			defer func() { _ = unix.SchedSetAttr(0, usual, 0) }() // which was accepted before
		}
	}
	work()
}
