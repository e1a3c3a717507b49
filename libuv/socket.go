package libuv

// What only a socket can do: bind, listen, connect and take options.

import (
	"errors"
	"net/netip"
	"os"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// An Address is where a socket is: an IP address and port, or else a path.
// On Linux, a path that starts with a zero byte is abstract and has no file.
type Address struct {
	IP   netip.AddrPort
	Path string
}

// BindOptions adjust how a TCP socket takes its address.
type BindOptions struct {
	// IPv6Only keeps a socket bound to "::" from taking IPv4 connections too.
	IPv6Only bool
	// ReusePort lets several listeners share the port and its connections.
	ReusePort bool
}

// Bind gives the stream a socket with a local address.
func (s *Stream) Bind(address Address, options BindOptions) error {
	s.aims(ActListen, address)
	family, raw := address.raw()
	if err := s.ensureSocket(family); err != nil {
		return err
	}
	var err error
	if family != unix.AF_UNIX {
		err = s.setOption(unix.SOL_SOCKET, unix.SO_REUSEADDR, true)
	}
	if err == nil && family == unix.AF_INET6 {
		err = s.setOption(unix.IPPROTO_IPV6, unix.IPV6_V6ONLY, options.IPv6Only)
	}
	if err == nil && options.ReusePort {
		err = sharePort(s.io.fd)
	}
	if err == nil {
		err = unix.Bind(s.io.fd, raw)
	}
	if errors.Is(err, unix.ENOENT) {
		return unix.EACCES // as libuv, which follows Windows here
	}
	if err == nil && family == unix.AF_UNIX && !strings.HasPrefix(address.Path, "\x00") {
		s.boundPath = address.Path
	}
	return err
}

// Listen calls onAccept in poll with each new connection.
func (s *Stream) Listen(backlog int, onAccept func(*Stream, error)) error {
	if err := unix.Listen(s.io.fd, backlog); err != nil {
		return err
	}
	s.reserveSpare()
	s.did(ActListen, 0)
	s.onAccept = onAccept
	s.setActive(true)
	return s.updateInterest()
}

func (s *Stream) accept() {
	fd, err := acceptSocket(s.io.fd)
	switch {
	case err == nil:
		connection := NewStream(s.loop)
		connection.io.fd, connection.ownSocket = fd, true
		connection.did(ActAccept, 0)
		s.onAccept(connection, nil)
	case errors.Is(err, unix.EMFILE), errors.Is(err, unix.ENFILE):
		s.shedConnections()
	case !wouldBlock(err) && !errors.Is(err, unix.ECONNABORTED):
		s.onAccept(nil, err)
	}
}

// shedConnections hangs up on the clients that there is no descriptor for.
// Left waiting, they would keep the listener ready and the loop spinning.
func (s *Stream) shedConnections() {
	closeAll(s.spare)
	s.spare = noDescriptor
	for range unix.SOMAXCONN {
		fd, err := acceptSocket(s.io.fd)
		if err != nil {
			break
		}
		closeAll(fd)
	}
	s.reserveSpare()
}

func (s *Stream) reserveSpare() {
	if s.spare == noDescriptor {
		s.spare, _ = unix.Open(os.DevNull, unix.O_RDONLY|unix.O_CLOEXEC, 0) // -1 on failure
	}
}

// Connect starts a connection. It calls done later unless it returns an error.
// Writes made meanwhile wait for the connection.
func (s *Stream) Connect(address Address, done func(error)) error {
	if s.onConnect != nil {
		return unix.EALREADY
	}
	s.aims(ActConnect, address)
	family, raw := address.raw()
	if err := s.ensureSocket(family); err != nil {
		return err
	}
	err := unix.Connect(s.io.fd, raw)
	underWay := err == nil || errors.Is(err, unix.EINPROGRESS) || errors.Is(err, unix.EINTR)
	// A refusal is the peer's answer, so it comes late even when known at once.
	if !underWay && family != unix.AF_UNIX && !errors.Is(err, unix.ECONNREFUSED) {
		return err
	}
	s.did(ActConnect, 0)
	s.onConnect = done
	s.loop.activeRequests++
	if underWay {
		err = s.updateInterest()
	}
	if err != nil {
		s.loop.runLater(func() {
			if !s.closing && s.onConnect != nil {
				s.connected(err)
			}
		})
	}
	return nil
}

func (s *Stream) finishConnect() {
	code, err := unix.GetsockoptInt(s.io.fd, unix.SOL_SOCKET, unix.SO_ERROR)
	if err == nil && code != 0 {
		err = syscall.Errno(code)
	}
	if !errors.Is(err, unix.EINPROGRESS) {
		s.connected(err)
	}
}

func (s *Stream) connected(err error) {
	done := s.onConnect
	s.onConnect = nil
	s.loop.activeRequests--
	// A shutdown that done asks for is the pending phase's to finish.
	shuttingDown := s.writes.onShutdown != nil
	done(err)
	if s.closing {
		return
	}
	if err != nil {
		s.failWrites(unix.ECANCELED)
	}
	_ = s.updateInterest() // watching for less cannot fail
	if shuttingDown || err != nil {
		s.finishShutdown()
	}
}

// SetNoDelay turns Nagle's algorithm off or on.
func (s *Stream) SetNoDelay(noDelay bool) error {
	return s.setOption(unix.IPPROTO_TCP, unix.TCP_NODELAY, noDelay)
}

// SetKeepAlive turns TCP keep-alive on or off. The first probe follows idle
// time without traffic; under a second, that time is left as it was.
func (s *Stream) SetKeepAlive(on bool, idle time.Duration) error {
	err := s.setOption(unix.SOL_SOCKET, unix.SO_KEEPALIVE, on)
	if err != nil || !on || idle < time.Second {
		return err
	}
	return setKeepAliveTimes(s.io.fd, int(idle/time.Second))
}

// SetTypeOfService sets the IPv4 type of service, or the IPv6 traffic class.
func (s *Stream) SetTypeOfService(value int) error {
	level, name := s.typeOfServiceOption()
	return unix.SetsockoptInt(s.io.fd, level, name, value)
}

// TypeOfService returns what the system made of SetTypeOfService.
func (s *Stream) TypeOfService() (int, error) {
	level, name := s.typeOfServiceOption()
	return unix.GetsockoptInt(s.io.fd, level, name)
}

func (s *Stream) typeOfServiceOption() (level, name int) {
	if local, _ := s.LocalAddress(); local.IP.Addr().Unmap().Is6() {
		return unix.IPPROTO_IPV6, unix.IPV6_TCLASS
	}
	return unix.IPPROTO_IP, unix.IP_TOS
}

// ResetOnClose makes Close send a TCP reset in place of an orderly end.
func (s *Stream) ResetOnClose() error {
	if s.writes.onShutdown != nil {
		return unix.EINVAL
	}
	err := unix.SetsockoptLinger(s.io.fd, unix.SOL_SOCKET, unix.SO_LINGER, &unix.Linger{Onoff: 1})
	if errors.Is(err, unix.EINVAL) {
		return nil // macOS says so once the peer has shut the connection
	}
	return err
}

// setKeepAliveTimes asks for ten probes a second apart, as Node documents.
func setKeepAliveTimes(fd, idleSeconds int) error {
	return errors.Join(
		unix.SetsockoptInt(fd, unix.IPPROTO_TCP, keepAliveIdleOption(), idleSeconds),
		unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_KEEPINTVL, 1),
		unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_KEEPCNT, 10),
	)
}

// LocalAddress returns the address of this end.
func (s *Stream) LocalAddress() (Address, error) { return addressOf(unix.Getsockname(s.io.fd)) }

// RemoteAddress returns the address of the peer.
func (s *Stream) RemoteAddress() (Address, error) { return addressOf(unix.Getpeername(s.io.fd)) }

func (s *Stream) ensureSocket(family int) (err error) {
	if s.closing {
		return unix.EINVAL
	}
	if s.io.fd == noDescriptor {
		s.io.fd, err = newSocket(family) // -1 on failure
		s.ownSocket = err == nil
	}
	return err
}

func (s *Stream) setOption(level, name int, on bool) error {
	value := 0
	if on {
		value = 1
	}
	return unix.SetsockoptInt(s.io.fd, level, name, value)
}
