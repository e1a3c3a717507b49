package timing

// UDP. Each datagram is held by itself, so they may arrive in another order.

import (
	"net/netip"
	"time"

	"minijs/libuv"
)

type datagrams struct {
	// receivers has the origin of each socket's listening, and senders that of the last send from each address.
	receivers map[*libuv.UDP]origin
	senders   map[string]origin
	pending   map[*libuv.Datagram]*delivery
}

func udpEndpoint(address libuv.Address, _ error) string { return "UDP " + endpoint(address) }

// ObserveUDP implements [libuv.Seam].
func (d seam) ObserveUDP(u *libuv.UDP, act libuv.Act, to netip.AddrPort) {
	own, made := udpEndpoint(u.LocalAddress()), d.here("datagram")
	d.news.Ends = append(d.news.Ends, own)
	if act == libuv.ActListen {
		d.datagrams.receivers[u] = made
		return
	}
	peer := udpEndpoint(libuv.Address{IP: to}, nil)
	if !to.IsValid() {
		peer = udpEndpoint(u.RemoteAddress())
	}
	d.datagrams.senders[own], d.news.Peers, d.sockets.asked = made, append(d.news.Peers, peer), time.Now()
}

func (d *Director) datagramDelivery(a libuv.Arrival) *delivery {
	if pending := d.datagrams.pending[a.Datagram]; pending != nil {
		return pending
	}
	receiver, label := d.datagrams.receivers[a.UDP], udpEndpoint(a.UDP.LocalAddress())
	cause, isOurs := d.datagrams.senders[udpEndpoint(libuv.Address{IP: a.Datagram.From}, nil)]
	if !isOurs {
		cause = receiver
	}
	d.datagrams.pending[a.Datagram] = &delivery{from: receiver, served: func() { delete(d.datagrams.pending, a.Datagram) }, step: &Step{
		Name: d.next(receiver.lineage, "datagram"), Class: Delivery, What: "datagram",
		Place: cause.Place, Parent: cause.step, Born: d.now, Due: d.now, Source: &Source{Label: label},
	}}
	return d.datagrams.pending[a.Datagram]
}
