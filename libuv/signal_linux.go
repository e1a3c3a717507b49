package libuv

// Restores a signal's default action, which package signal cannot.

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
