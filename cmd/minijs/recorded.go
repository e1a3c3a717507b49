package main

// Keeps a signal from cutting a trace or a profile short.

import (
	"cmp"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/trace"
	"minijs/libuv"
)

// stopPatience is how long a script gets to stop. One that is inside a blocking
// system call never will.
const stopPatience = 2 * time.Second

// runRecorded calls run, and completes the trace and the profile even when a
// signal ends it.
func runRecorded(rt *host.Runtime, run func() int) (int, error) {
	session := cmp.Or(rt.Options.Trace, trace.NewSession())
	var fatal atomic.Int32
	for _, signal := range [...]syscall.Signal{unix.SIGINT, unix.SIGTERM, unix.SIGHUP} {
		libuv.SetSignalFallback(signal, func() {
			fatal.Store(int32(signal))
			status, reason := 128+int(signal), "it received "+unix.SignalName(signal)
			rt.StopWith(status, reason)
			time.AfterFunc(stopPatience, func() {
				_ = session.Abandon(status, reason+" during a blocking call")
				libuv.DieBySignal(signal)
			})
		})
	}
	status := run()
	err := session.Close()
	if signal := fatal.Load(); signal != 0 {
		libuv.DieBySignal(syscall.Signal(signal))
	}
	if err != nil {
		return max(status, 1), err
	}
	return status, nil
}
