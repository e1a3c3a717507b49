//go:build darwin || freebsd

package libuv

// Socket calls on macOS and FreeBSD.

import (
	"bytes"
	"errors"
	"runtime"

	"golang.org/x/sys/unix"
)

// joinLimit is the most that writeChunks copies to save system calls.
const joinLimit = 64 << 10

func newSocket(family int) (int, error) {
	defer holdForks()()
	return prepareSocket(unix.Socket(family, unix.SOCK_STREAM, 0))
}

func acceptSocket(listener int) (int, error) {
	defer holdForks()()
	fd, _, err := unix.Accept(listener)
	return prepareSocket(fd, err)
}

// prepareSocket sets the flags that macOS cannot set when it makes a socket.
func prepareSocket(fd int, err error) (int, error) {
	if err != nil {
		return noDescriptor, err
	}
	unix.CloseOnExec(fd)
	if err := setBlocking(fd, false); err != nil {
		closeAll(fd)
		return noDescriptor, err
	}
	return fd, nil
}

func receive(fd int, buffer []byte) (int, error) { return unix.Read(fd, buffer) }

// transmit renames the error that macOS gives while the peer's close is under way.
func transmit(fd int, data []byte) (int, error) {
	n, err := unix.Write(fd, data)
	if errors.Is(err, unix.EPROTOTYPE) {
		err = unix.ECONNRESET
	}
	return n, err
}

// writeChunks joins small chunks, since package unix lacks writev on FreeBSD.
func writeChunks(fd int, chunks [][]byte) (int, error) {
	count, size := 1, len(chunks[0])
	for ; count < len(chunks) && size+len(chunks[count]) <= joinLimit; count++ {
		size += len(chunks[count])
	}
	if count == 1 {
		return transmit(fd, chunks[0])
	}
	return transmit(fd, bytes.Join(chunks[:count], nil))
}

// sharePort refuses, because SO_REUSEPORT here does not spread connections.
func sharePort(int) error { return unix.ENOTSUP }

// keepAliveIdleOption is TCP_KEEPALIVE on macOS, and TCP_KEEPIDLE on FreeBSD.
func keepAliveIdleOption() int {
	if runtime.GOOS == "darwin" {
		return 0x10
	}
	return 0x100
}

// widenPipe gives a child's pipe the room that programs expect. The default here is 8 KiB.
func widenPipe(fd int) {
	const size = 64 << 10
	_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_RCVBUF, size) // or it is only slower
	_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_SNDBUF, size)
}
