package main

// Sets the process up as node does, where Go's habits differ.

import (
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	// surelyChecked descriptors are marked even past a gap.
	surelyChecked = 16
	// plentyOfDescriptors stands for an unlimited hard limit.
	plentyOfDescriptors = 1 << 20
)

// keepDescriptorsFromChildren stops a daemon that the script starts from holding our parent's pipes open.
func keepDescriptorsFromChildren() {
	for fd := unix.Stderr + 1; ; fd++ {
		if _, err := unix.FcntlInt(uintptr(fd), unix.F_SETFD, unix.FD_CLOEXEC); err != nil && fd >= surelyChecked {
			return
		}
	}
}

// raiseDescriptorLimit is for children too. Go raises the limit itself, but
// lowers it again for them unless the program has set one.
func raiseDescriptorLimit() {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return
	}
	highest := syscall.Rlimit{Cur: max(limit.Cur, min(limit.Max, plentyOfDescriptors)), Max: limit.Max}
	if syscall.Setrlimit(syscall.RLIMIT_NOFILE, &highest) != nil {
		_ = syscall.Setrlimit(syscall.RLIMIT_NOFILE, &limit) // macOS has a lower ceiling, which Go has found
	}
}
