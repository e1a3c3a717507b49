package libuv

// Socket calls on Linux.

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

func newSocket(family int) (int, error) {
	return unix.Socket(family, unix.SOCK_STREAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
}

func acceptSocket(listener int) (int, error) {
	// Not unix.Accept4, which makes a second call to decode the peer's address.
	fd, _, errno := unix.Syscall6(unix.SYS_ACCEPT4, uintptr(listener), 0, 0, unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0, 0)
	if errno != 0 {
		return noDescriptor, errno
	}
	return int(fd), nil
}

// receive and transmit never wait, so they skip the file layer, and do not let
// Go's scheduler hand the processor to another thread meanwhile.
func receive(fd int, buffer []byte) (int, error) { return transfer(unix.SYS_RECVFROM, fd, buffer) }

func transmit(fd int, data []byte) (int, error) { return transfer(unix.SYS_SENDTO, fd, data) }

func transfer(call uintptr, fd int, data []byte) (int, error) {
	n, _, errno := unix.RawSyscall6(call, uintptr(fd), uintptr(unsafe.Pointer(&data[0])), uintptr(len(data)),
		unix.MSG_DONTWAIT|unix.MSG_NOSIGNAL, 0, 0)
	if errno != 0 {
		return -1, errno
	}
	return int(n), nil
}

func writeChunks(fd int, chunks [][]byte) (int, error) { return unix.Writev(fd, chunks) }

func sharePort(fd int) error { return unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEPORT, 1) }

func keepAliveIdleOption() int { return unix.TCP_KEEPIDLE }

// widenPipe has nothing to do, as the default is above 64 KiB.
func widenPipe(int) {}
