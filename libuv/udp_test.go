package libuv_test

import (
	"errors"
	"net/netip"
	"slices"
	"testing"

	"golang.org/x/sys/unix"

	"minijs/libuv"
)

func boundUDP(t *testing.T, loop *libuv.Loop) (*libuv.UDP, netip.AddrPort) {
	t.Helper()
	socket := libuv.NewUDP(loop)
	succeed(t, socket.Bind(netip.MustParseAddrPort("127.0.0.1:0"), libuv.UDPBindOptions{}))
	local, err := socket.LocalAddress()
	succeed(t, err)
	return socket, local.IP
}

func TestUDPKeepsDatagramsApartAndNamesTheirSender(t *testing.T) {
	loop := newLoop(t)
	sender, from := boundUDP(t, loop)
	receiver, to := boundUDP(t, loop)
	sent := []string{"one", "", "three"}
	var received []string
	succeed(t, receiver.StartReceiving(func(datagram libuv.Datagram) {
		if datagram.Err != nil || datagram.From != from {
			t.Errorf("got %+v, want a datagram from %v", datagram, from)
		}
		if received = append(received, string(datagram.Data)); len(received) == len(sent) {
			receiver.Close(nil)
		}
	}))
	for _, text := range sent {
		_, err := sender.Send([]byte(text), to, func(err error) { succeed(t, err) })
		succeed(t, err)
	}
	loop.Run()
	if !slices.Equal(received, sent) {
		t.Errorf("received %q, want %q", received, sent)
	}
}

func TestConnectedUDPHearsOfARefusalAndCanDisconnect(t *testing.T) {
	loop := newLoop(t)
	socket, _ := boundUDP(t, loop)
	gone, to := boundUDP(t, loop)
	gone.Close(nil)
	succeed(t, socket.Connect(to))
	var refusal error
	succeed(t, socket.StartReceiving(func(datagram libuv.Datagram) {
		refusal = datagram.Err
		socket.StopReceiving()
	}))
	_, err := socket.Send([]byte("anyone?"), netip.AddrPort{}, nil)
	succeed(t, err)
	loop.Run()
	if !errors.Is(refusal, unix.ECONNREFUSED) {
		t.Errorf("received %v, want ECONNREFUSED", refusal)
	}
	succeed(t, socket.Disconnect())
	if _, err := socket.RemoteAddress(); !errors.Is(err, unix.ENOTCONN) {
		t.Errorf("the peer after Disconnect: %v, want ENOTCONN", err)
	}
}
