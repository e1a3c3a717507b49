//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package libuv

// Restores a signal's default action, which package signal cannot.

import (
	"syscall"
	"unsafe"
)

func setDefaultAction(number syscall.Signal) {
	var action [4]uint64 // a struct sigaction of zeros means SIG_DFL
	_, _, _ = syscall.RawSyscall(syscall.SYS_SIGACTION, uintptr(number), uintptr(unsafe.Pointer(&action)), 0)
}
