package libuv

// Signals' default actions, which package signal cannot restore.

import (
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

func setDefaultAction(number syscall.Signal) {
	const maskBytes = 8
	var action [4]uint64 // a struct sigaction of zeros means SIG_DFL
	_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(number), uintptr(unsafe.Pointer(&action)), 0, maskBytes, 0, 0)
}

const (
	highestSignal = 64
	// firstRealTimeSignal is the first that no C library keeps for itself.
	firstRealTimeSignal = 35
)

// isSystemsOwnFatalSignal covers those that other systems lack, or ignore by default.
func isSystemsOwnFatalSignal(number syscall.Signal) bool {
	return number == unix.SIGIO || number == unix.SIGPWR || number == unix.SIGSTKFLT || number >= firstRealTimeSignal && number <= highestSignal
}
