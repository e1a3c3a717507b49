package libuv

// A UDP socket's options: buffers, hops, broadcast and multicast.

import (
	"net/netip"

	"golang.org/x/sys/unix"
)

const maxHops = 255

// A SocketBuffer is one of the two buffers that the system keeps for a socket.
type SocketBuffer int

// The buffers.
const (
	ReceiveBuffer SocketBuffer = unix.SO_RCVBUF
	SendBuffer    SocketBuffer = unix.SO_SNDBUF
)

// BufferSize returns a buffer's size. Linux reports twice what was set.
func (u *UDP) BufferSize(buffer SocketBuffer) (int, error) {
	return unix.GetsockoptInt(u.io.fd, unix.SOL_SOCKET, int(buffer))
}

// SetBufferSize asks for a buffer of size bytes.
func (u *UDP) SetBufferSize(buffer SocketBuffer, size int) error {
	return unix.SetsockoptInt(u.io.fd, unix.SOL_SOCKET, int(buffer), size)
}

// SetBroadcast allows or forbids sending to a broadcast address.
func (u *UDP) SetBroadcast(on bool) error { return u.setFlag(unix.SOL_SOCKET, unix.SO_BROADCAST, on) }

// SetTTL sets how many hops a unicast datagram may make.
func (u *UDP) SetTTL(hops int) error {
	if hops < 1 || hops > maxHops {
		return unix.EINVAL
	}
	level, name := u.byFamily(unix.IP_TTL, unix.IPV6_UNICAST_HOPS)
	return unix.SetsockoptInt(u.io.fd, level, name, hops)
}

// SetMulticastTTL sets how many hops a multicast datagram may make; -1 is the default.
func (u *UDP) SetMulticastTTL(hops int) error {
	if hops < -1 || hops > maxHops {
		return unix.EINVAL
	}
	level, name := u.byFamily(unix.IP_MULTICAST_TTL, unix.IPV6_MULTICAST_HOPS)
	return unix.SetsockoptInt(u.io.fd, level, name, hops)
}

// SetMulticastLoopback says whether this machine hears the socket's multicasts.
func (u *UDP) SetMulticastLoopback(on bool) error {
	level, name := u.byFamily(unix.IP_MULTICAST_LOOP, unix.IPV6_MULTICAST_LOOP)
	return u.setFlag(level, name, on)
}

// SetMulticastInterface sends multicasts through the interface with that IPv4
// address, or with that IPv6 zone.
func (u *UDP) SetMulticastInterface(device netip.Addr) error {
	if device.Is4() {
		return unix.SetsockoptInet4Addr(u.io.fd, unix.IPPROTO_IP, unix.IP_MULTICAST_IF, device.As4())
	}
	return unix.SetsockoptInt(u.io.fd, unix.IPPROTO_IPV6, unix.IPV6_MULTICAST_IF, int(zoneIndex(device.Zone())))
}

// A Membership is a socket's interest in a multicast group.
type Membership struct {
	Group netip.Addr
	// Interface is as for SetMulticastInterface. Without it, the system chooses.
	Interface netip.Addr
	// Source, when valid, is the only sender to hear.
	Source netip.Addr
}

// SetMembership joins or leaves a group. It first binds a socket that has no address.
func (u *UDP) SetMembership(m Membership, join bool) error {
	anywhere := netip.IPv6Unspecified()
	if m.Group.Is4() {
		anywhere = netip.IPv4Unspecified()
	}
	if !m.Interface.IsValid() {
		m.Interface = anywhere
	}
	if m.Interface.Is4() != m.Group.Is4() || m.Source.IsValid() && m.Source.Is4() != m.Group.Is4() {
		return unix.EINVAL
	}
	if local, _ := u.LocalAddress(); local.IP.Port() == 0 {
		if err := u.Bind(netip.AddrPortFrom(anywhere, 0), UDPBindOptions{ReuseAddress: true}); err != nil {
			return err
		}
	}
	switch {
	case m.Source.IsValid():
		return setSourceMembership(u.io.fd, m, join)
	case m.Group.Is4():
		return unix.SetsockoptIPMreq(u.io.fd, unix.IPPROTO_IP, either(join, unix.IP_ADD_MEMBERSHIP, unix.IP_DROP_MEMBERSHIP),
			&unix.IPMreq{Multiaddr: m.Group.As4(), Interface: m.Interface.As4()})
	}
	return unix.SetsockoptIPv6Mreq(u.io.fd, unix.IPPROTO_IPV6, either(join, unix.IPV6_JOIN_GROUP, unix.IPV6_LEAVE_GROUP),
		&unix.IPv6Mreq{Multiaddr: m.Group.As16(), Interface: zoneIndex(m.Interface.Zone())})
}

func (u *UDP) byFamily(ipv4Name, ipv6Name int) (level, name int) {
	if local, _ := u.LocalAddress(); local.IP.Addr().Is6() {
		return unix.IPPROTO_IPV6, ipv6Name
	}
	return unix.IPPROTO_IP, ipv4Name
}

func (u *UDP) setFlag(level, name int, on bool) error {
	return unix.SetsockoptInt(u.io.fd, level, name, either(on, 1, 0))
}

func either(first bool, a, b int) int {
	if first {
		return a
	}
	return b
}
