package libuv

// A UDP socket's life, and the datagrams that it sends and receives.

import (
	"net/netip"

	"golang.org/x/sys/unix"
)

// A UDP is a non-blocking datagram socket in the loop's poll. It is active
// while it receives.
type UDP struct {
	Handle
	connected bool
	io        watcher
	onReceive func(Datagram)
	unsent    []unsentDatagram
}

// A Datagram is one message that arrived, or the error that came in its place.
type Datagram struct {
	// Data lies in memory that the loop reuses: it is valid only during the callback.
	Data []byte
	From netip.AddrPort
	Err  error
}

type unsentDatagram struct {
	data []byte
	to   unix.Sockaddr
	done func(error)
}

// UDPBindOptions adjust how a UDP socket takes its address.
type UDPBindOptions struct {
	BindOptions
	// ReuseAddress lets other sockets bind the same address, as multicast listeners do.
	ReuseAddress bool
}

// NewUDP makes a socket without a descriptor. Open or Bind gives it one.
func NewUDP(l *Loop) *UDP {
	u := &UDP{}
	u.io = watcher{fd: noDescriptor, callback: u.serve, refused: u.fail, udp: u}
	u.init(l, u.closeDescriptor)
	u.finish = func() { u.failSends(unix.ECANCELED) }
	return u
}

// IsUDP reports whether fd is an IPv4 or IPv6 datagram socket.
func IsUDP(fd int) bool {
	sort, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_TYPE)
	address, _ := addressOf(unix.Getsockname(fd))
	return sort == unix.SOCK_DGRAM && address.IP.IsValid()
}

// Open makes fd non-blocking and gives it to the socket, which will close it.
func (u *UDP) Open(fd int) error {
	if u.closing || u.io.fd != noDescriptor {
		return unix.EBUSY
	}
	if fd >= 0 && fd < len(u.loop.watchers) && u.loop.watchers[fd] != nil {
		return unix.EEXIST
	}
	if err := setBlocking(fd, false); err != nil {
		return err
	}
	u.io.fd = fd
	return nil
}

// Descriptor returns the socket's descriptor, or -1.
func (u *UDP) Descriptor() int { return u.io.fd }

// Bind gives the socket a local address. After a failure it may be tried again.
func (u *UDP) Bind(address netip.AddrPort, options UDPBindOptions) (err error) {
	if u.closing {
		return unix.EINVAL
	}
	family, raw := Address{IP: address}.raw()
	if u.io.fd == noDescriptor {
		if u.io.fd, err = newDatagramSocket(family); err != nil {
			return err
		}
	}
	if options.ReuseAddress {
		err = u.setFlag(unix.SOL_SOCKET, reuseDatagramAddress, true)
	}
	if err == nil && options.ReusePort {
		err = sharePort(u.io.fd)
	}
	if err == nil && options.IPv6Only {
		err = u.setFlag(unix.IPPROTO_IPV6, unix.IPV6_V6ONLY, true)
	}
	if err != nil {
		return err
	}
	return unix.Bind(u.io.fd, raw)
}

// Connect fixes the one peer that the socket sends to and hears from.
func (u *UDP) Connect(peer netip.AddrPort) error {
	_, raw := Address{IP: peer}.raw()
	err := unix.Connect(u.io.fd, raw)
	u.connected = err == nil
	return err
}

// Disconnect undoes Connect.
func (u *UDP) Disconnect() error {
	u.connected = false
	return dissolveAssociation(u.io.fd)
}

// LocalAddress returns the address of this end.
func (u *UDP) LocalAddress() (Address, error) { return addressOf(unix.Getsockname(u.io.fd)) }

// RemoteAddress returns the address given to Connect.
func (u *UDP) RemoteAddress() (Address, error) { return addressOf(unix.Getpeername(u.io.fd)) }

// StartReceiving calls onReceive in poll with each datagram.
func (u *UDP) StartReceiving(onReceive func(Datagram)) error {
	if u.io.fd == noDescriptor {
		return unix.EBADF
	}
	u.did(ActListen, netip.AddrPort{})
	u.onReceive = onReceive
	err := u.updateInterest()
	if err != nil {
		u.onReceive = nil
	}
	u.setActive(err == nil)
	return err
}

// StopReceiving leaves datagrams with the system, which drops those it has no room for.
func (u *UDP) StopReceiving() {
	u.onReceive = nil
	_ = u.updateInterest() // watching for less cannot fail
	u.setActive(false)
}

func (u *UDP) updateInterest() error {
	if u.io.fd == noDescriptor {
		return nil
	}
	var wanted readiness
	if u.onReceive != nil {
		wanted |= readable
	}
	if len(u.unsent) > 0 {
		wanted |= writable
	}
	return u.loop.watch(&u.io, wanted)
}

func (u *UDP) serve(ready readiness) {
	if ready&readable != 0 {
		u.receiveAll()
	}
	if ready&writable != 0 {
		u.flush()
	}
}

func (u *UDP) receiveAll() {
	for count := 0; count < readsPerPoll && u.onReceive != nil; count++ {
		datagram, ok := u.takeDatagram()
		if !ok {
			return
		}
		u.deliver(datagram)
		if datagram.Err != nil {
			return
		}
	}
}

// takeDatagram takes one datagram from the system, unless none waits.
func (u *UDP) takeDatagram() (datagram Datagram, ok bool) {
	if u.loop.readBuffer == nil {
		u.loop.readBuffer = make([]byte, readBufferSize)
	}
	n, raw, err := unix.Recvfrom(u.io.fd, u.loop.readBuffer, 0)
	if err != nil {
		return Datagram{Err: err}, !wouldBlock(err)
	}
	from, _ := addressOf(raw, nil)
	return Datagram{Data: u.loop.readBuffer[:n], From: from.IP}, true
}

func (u *UDP) deliver(datagram Datagram) {
	if u.onReceive != nil {
		u.onReceive(datagram)
	}
}

// Send sends data as one datagram, after all earlier ones. A connected socket
// takes the zero address. What the system takes at once is finished at once:
// queued is false and done is never called. Otherwise the socket keeps data
// until it calls done.
func (u *UDP) Send(data []byte, to netip.AddrPort, done func(error)) (queued bool, err error) {
	defer u.did(ActSend, to)
	datagram := unsentDatagram{data: data, done: done}
	if to.IsValid() && u.connected {
		return false, unix.EISCONN // which Linux would let through
	} else if to.IsValid() {
		_, datagram.to = Address{IP: to}.raw()
	}
	if len(u.unsent) == 0 {
		if err := u.transmit(datagram); !wouldBlock(err) {
			return false, err
		}
	}
	u.unsent = append(u.unsent, datagram)
	if err := u.updateInterest(); err != nil {
		u.unsent = u.unsent[:len(u.unsent)-1]
		return false, err
	}
	u.loop.activeRequests++
	return true, nil
}

// Unsent returns how many datagrams wait for the system, and their size.
func (u *UDP) Unsent() (count, bytes int) {
	for _, datagram := range u.unsent {
		bytes += len(datagram.data)
	}
	return len(u.unsent), bytes
}

func (u *UDP) transmit(datagram unsentDatagram) error {
	return unix.Sendmsg(u.io.fd, datagram.data, nil, datagram.to, 0)
}

// flush leaves the datagrams that callbacks add for the next poll.
func (u *UDP) flush() {
	for left := len(u.unsent); left > 0 && !u.closing; left-- {
		err := u.transmit(u.unsent[0])
		if wouldBlock(err) {
			return
		}
		u.finishSend(err)
	}
	_ = u.updateInterest() // watching for less cannot fail
}

func (u *UDP) finishSend(err error) {
	done := u.unsent[0].done
	u.unsent[0] = unsentDatagram{}
	u.unsent = u.unsent[1:]
	u.loop.activeRequests--
	done(err)
}

func (u *UDP) failSends(err error) {
	for len(u.unsent) > 0 {
		u.finishSend(err)
	}
}

// fail ends all that waits on a descriptor that the system cannot watch.
func (u *UDP) fail(err error) {
	u.deliver(Datagram{Err: err})
	u.onReceive = nil
	u.setActive(false)
	u.failSends(err)
}

func (u *UDP) closeDescriptor() {
	u.onReceive = nil
	u.loop.forget(&u.io)
	if u.io.fd > unix.Stderr {
		closeAll(u.io.fd)
	}
	u.io.fd = noDescriptor
}
