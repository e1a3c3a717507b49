package libuv

// Inspects descriptors, and makes them without leaking them to children.

import (
	"syscall"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// A DescriptorKind says which sort of stream, if any, a descriptor can back.
type DescriptorKind string

// The kinds, named as in Node's messages.
const (
	KindTTY     DescriptorKind = "TTY"
	KindFile    DescriptorKind = "FILE" // poll cannot wait on these
	KindPipe    DescriptorKind = "PIPE" // a FIFO or a Unix socket
	KindTCP     DescriptorKind = "TCP"
	KindUnknown DescriptorKind = "UNKNOWN"
)

// KindOf inspects an open descriptor.
func KindOf(fd int) DescriptorKind {
	var stat unix.Stat_t
	if unix.Fstat(fd, &stat) != nil {
		return KindUnknown
	}
	switch stat.Mode & unix.S_IFMT {
	case unix.S_IFCHR:
		if term.IsTerminal(fd) {
			return KindTTY
		}
		return KindFile
	case unix.S_IFREG:
		return KindFile
	case unix.S_IFIFO:
		return KindPipe
	case unix.S_IFSOCK:
		return socketKind(fd)
	}
	return KindUnknown
}

func socketKind(fd int) DescriptorKind {
	if sort, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_TYPE); sort != unix.SOCK_STREAM {
		return KindUnknown
	}
	if address, _ := addressOf(unix.Getsockname(fd)); address.IP.IsValid() {
		return KindTCP
	}
	return KindPipe
}

// SocketPair makes two connected, blocking Unix sockets that children do not inherit.
func SocketPair() ([2]int, error) {
	defer holdForks()()
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err == nil {
		for _, end := range ends {
			unix.CloseOnExec(end)
			widenPipe(end)
		}
	}
	return ends, err
}

// holdForks keeps other threads from starting a child, which would inherit a
// descriptor that is not yet marked close-on-exec.
func holdForks() (release func()) {
	syscall.ForkLock.RLock()
	return syscall.ForkLock.RUnlock
}
