package libuv

// UDP calls on Linux.

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

const reuseDatagramAddress = unix.SO_REUSEADDR

func newDatagramSocket(family int) (int, error) {
	return unix.Socket(family, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
}

// dissolveAssociation connects to AF_UNSPEC, for which package unix has no Sockaddr.
func dissolveAssociation(fd int) error {
	var nowhere unix.RawSockaddr
	if _, _, errno := unix.Syscall(unix.SYS_CONNECT, uintptr(fd), uintptr(unsafe.Pointer(&nowhere)), unsafe.Sizeof(nowhere)); errno != 0 {
		return errno
	}
	return nil
}

// groupSourceRequest is struct group_source_req, whose addresses are aligned as a long is.
type groupSourceRequest struct {
	device        uint32
	_             [0]uintptr
	group, source struct {
		unix.RawSockaddrInet6
		_ [128 - unix.SizeofSockaddrInet6]byte
	}
}

func setSourceMembership(fd int, m Membership, join bool) error {
	if m.Group.Is4() {
		request := slices.Concat(m.Group.AsSlice(), m.Interface.AsSlice(), m.Source.AsSlice()) // struct ip_mreq_source
		return unix.SetsockoptString(fd, unix.IPPROTO_IP,
			either(join, unix.IP_ADD_SOURCE_MEMBERSHIP, unix.IP_DROP_SOURCE_MEMBERSHIP), string(request))
	}
	request := groupSourceRequest{device: zoneIndex(m.Interface.Zone())}
	request.group.RawSockaddrInet6 = unix.RawSockaddrInet6{Family: unix.AF_INET6, Addr: m.Group.As16()}
	request.source.RawSockaddrInet6 = unix.RawSockaddrInet6{Family: unix.AF_INET6, Addr: m.Source.As16()}
	return unix.SetsockoptString(fd, unix.IPPROTO_IPV6, either(join, unix.MCAST_JOIN_SOURCE_GROUP, unix.MCAST_LEAVE_SOURCE_GROUP),
		unsafe.String((*byte)(unsafe.Pointer(&request)), unsafe.Sizeof(request)))
}
