package libuv

// Converts addresses to and from the system's form.

import (
	"net"
	"net/netip"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

func (a Address) String() string {
	if a.IP.IsValid() {
		return a.IP.String()
	}
	return a.Path
}

// raw returns the address as the system takes it.
func (a Address) raw() (family int, address unix.Sockaddr) {
	ip, port := a.IP.Addr(), int(a.IP.Port())
	switch {
	case ip.Is4():
		return unix.AF_INET, &unix.SockaddrInet4{Addr: ip.As4(), Port: port}
	case ip.Is6():
		return unix.AF_INET6, &unix.SockaddrInet6{Addr: ip.As16(), Port: port, ZoneId: zoneIndex(ip.Zone())}
	case strings.HasPrefix(a.Path, "@"):
		// Package unix would take the sign for an abstract name.
		return unix.AF_UNIX, &unix.SockaddrUnix{Name: "./" + a.Path}
	}
	return unix.AF_UNIX, &unix.SockaddrUnix{Name: a.Path}
}

func addressOf(raw unix.Sockaddr, err error) (Address, error) {
	switch raw := raw.(type) {
	case *unix.SockaddrInet4:
		return Address{IP: netip.AddrPortFrom(netip.AddrFrom4(raw.Addr), uint16(raw.Port))}, nil
	case *unix.SockaddrInet6:
		ip := netip.AddrFrom16(raw.Addr).WithZone(zoneName(raw.ZoneId))
		return Address{IP: netip.AddrPortFrom(ip, uint16(raw.Port))}, nil
	case *unix.SockaddrUnix:
		return Address{Path: raw.Name}, nil
	}
	return Address{}, err
}

func zoneIndex(zone string) uint32 {
	if zone == "" {
		return 0
	}
	if device, err := net.InterfaceByName(zone); err == nil {
		return uint32(device.Index)
	}
	index, _ := strconv.ParseUint(zone, 10, 32)
	return uint32(index)
}

func zoneName(index uint32) string {
	if index == 0 {
		return ""
	}
	if device, err := net.InterfaceByIndex(int(index)); err == nil {
		return device.Name
	}
	return strconv.FormatUint(uint64(index), 10)
}
