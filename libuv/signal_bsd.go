//go:build darwin || freebsd

package libuv

// Signals' default actions, which package signal cannot restore.

import (
	"syscall"
	"unsafe"
)

func setDefaultAction(number syscall.Signal) {
	var action [4]uint64 // a struct sigaction of zeros means SIG_DFL
	_, _, _ = syscall.RawSyscall(syscall.SYS_SIGACTION, uintptr(number), uintptr(unsafe.Pointer(&action)), 0)
}

const highestSignal = 31

// isSystemsOwnFatalSignal covers those that Linux lacks.
func isSystemsOwnFatalSignal(number syscall.Signal) bool { return number == syscall.SIGEMT }
