package libuv

// Datagrams behind a Seam. They leave the system at once, since any of them may be held.

import (
	"bytes"
	"net/netip"
	"slices"
)

func (u *UDP) did(act Act, to netip.AddrPort) {
	if seam := u.loop.Seam; seam != nil {
		seam.ObserveUDP(u, act, to)
	}
}

func (u *UDP) setDatagramsAside() {
	for range readsPerPoll {
		datagram, ok := u.takeDatagram()
		if !ok {
			return
		}
		datagram.Data = bytes.Clone(datagram.Data)
		u.loop.datagrams = append(u.loop.datagrams, Arrival{Kind: ArrivedOther, UDP: u, Datagram: &datagram})
	}
}

func (l *Loop) waitingDatagrams() []Arrival {
	l.datagrams = slices.DeleteFunc(l.datagrams, func(a Arrival) bool { return a.UDP.closing })
	return slices.DeleteFunc(slices.Clone(l.datagrams), func(a Arrival) bool { return a.UDP.onReceive == nil })
}

func (l *Loop) serveDatagram(a Arrival) {
	if a.UDP.onReceive != nil {
		l.datagrams = slices.DeleteFunc(l.datagrams, func(other Arrival) bool { return other.Datagram == a.Datagram })
		a.UDP.deliver(*a.Datagram)
	}
}
