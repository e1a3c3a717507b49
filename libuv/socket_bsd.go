//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package libuv

// Socket calls on macOS and the BSDs.

import (
	"bytes"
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

func transmit(fd int, data []byte) (int, error) { return unix.Write(fd, data) }

// writeChunks joins small chunks, since package unix lacks writev on some BSDs.
func writeChunks(fd int, chunks [][]byte) (int, error) {
	count, size := 1, len(chunks[0])
	for ; count < len(chunks) && size+len(chunks[count]) <= joinLimit; count++ {
		size += len(chunks[count])
	}
	if count == 1 {
		return unix.Write(fd, chunks[0])
	}
	return unix.Write(fd, bytes.Join(chunks[:count], nil))
}

// sharePort refuses, because SO_REUSEPORT here does not spread connections.
func sharePort(int) error { return unix.ENOTSUP }

func setKeepAliveTimes(fd, idleSeconds int) error {
	// TCP_KEEPIDLE, or TCP_KEEPALIVE on macOS. OpenBSD has only a system-wide time.
	option, ok := map[string]int{"darwin": 0x10, "dragonfly": 0x100, "freebsd": 0x100, "netbsd": 0x3}[runtime.GOOS]
	if !ok {
		return nil
	}
	if runtime.GOOS == "dragonfly" {
		idleSeconds *= 1000 // it counts milliseconds
	}
	return unix.SetsockoptInt(fd, unix.IPPROTO_TCP, option, idleSeconds)
}
