//go:build darwin || freebsd

package libuv

// UDP calls on macOS and FreeBSD.

import (
	"golang.org/x/sys/unix"
)

// reuseDatagramAddress is the option with which any two sockets may share an address here.
const reuseDatagramAddress = unix.SO_REUSEPORT

func newDatagramSocket(family int) (int, error) {
	defer holdForks()()
	return prepareSocket(unix.Socket(family, unix.SOCK_DGRAM, 0))
}

// dissolveAssociation connects to an invalid address. As connect(2) says, that
// dissolves the association even though the call fails.
func dissolveAssociation(fd int) error {
	err := unix.Connect(fd, &unix.SockaddrInet4{})
	if _, noPeer := unix.Getpeername(fd); noPeer != nil {
		return nil
	}
	return err
}

// setSourceMembership refuses: these systems differ in the request, and some lack it.
func setSourceMembership(int, Membership, bool) error { return unix.ENOTSUP }
