package timing

// Follows sockets and pipes: who made each, who is at its other end, and what waits on it.

import (
	"fmt"
	"strconv"
	"time"

	"minijs/libuv"
)

type sockets struct {
	streams map[*libuv.Stream]*stream
	// unaccepted holds this thread's clients by their key, until a server of its own accepts them.
	unaccepted map[string][]*stream
	listening  map[string]bool
	// serving is the stream whose arrival is being served.
	serving *stream
	// inherited are streams that the process was given, such as a piped stdin.
	inherited []*stream
	// asked is when something was last sent that has had no answer.
	asked  time.Time
	opened int
}

type stream struct {
	*libuv.Stream
	source Source
	thing  Thing
	// origin is that of its making, and then that of its last write, which input most likely answers.
	origin origin
	// peer is the other end, if this thread has that too.
	peer *stream
	// server is what a client talks to, unless this thread serves it too.
	server *Thing
	// ended is the origin of its shutdown or close.
	ended *origin
	// rest names the read that takes what a cut has left, so that a cut renames no other.
	rest    Name
	pending [libuv.ArrivedOther]*delivery
	isTCP   bool
	// rank is above 0 where another process decides the order in which the system lists arrivals.
	rank int
	// cut is the most that the next read may take, if not 0.
	cut int
}

var arrivalNames = [...]string{"server connection", "socket connect", "socket read", "socket write"}

// Observe implements [libuv.Seam].
func (d seam) Observe(handle *libuv.Stream, act libuv.Act, bytes int) {
	s := d.sockets.streams[handle]
	switch {
	case act == libuv.ActAccept:
		d.accept(handle)
	case act <= libuv.ActConnect:
		d.open(handle, act)
	case s == nil:
	case act == libuv.ActReceive:
		s.source.Offset, d.sockets.asked = s.source.Offset+bytes, time.Time{}
	case act == libuv.ActSend:
		client := s.origin.client
		if s.origin = d.here("socket write"); s.source.Accepted {
			s.origin.client = client
		}
		if s.isTCP {
			_ = s.SetNoDelay(true) // Nagle's algorithm would hold bytes by the real clock
		}
		d.sockets.asked = time.Now()
		if d.use(s.thing, s.origin.Place, "sends on", false); s.server != nil {
			d.use(*s.server, s.origin.Place, "sends a request to", true)
		}
	default:
		if s.ended == nil {
			s.ended = new(d.here("socket close"))
		}
		if act == libuv.ActClose {
			delete(d.sockets.streams, handle)
		}
	}
}

// Aim implements [libuv.Seam].
func (d seam) Aim(act libuv.Act, address libuv.Address) {
	switch at := d.place(d.callers(), d.inherited().Place); {
	case act == libuv.ActConnect:
		d.use(listenerAt(address), at, "connects to", false)
	case address.IP.Port() != 0 || address.Path != "":
		d.use(listenerAt(address), at, "listens on", true)
	}
}

func listenerAt(address libuv.Address) Thing {
	return Thing{Kind: "address", Name: endpoint(address), ID: Name(1).with(endpoint(address))}
}

func (d *Director) follow(handle *libuv.Stream, made origin, act libuv.Act) *stream {
	local, _ := handle.LocalAddress()
	d.sockets.opened++
	s := &stream{Stream: handle, origin: made, isTCP: local.IP.IsValid(), rank: d.sockets.opened}
	s.source, s.thing = d.newSource(made, act), Thing{Kind: "connection", ID: d.name.numbered(s.rank)}
	d.sockets.streams[handle] = s
	return s
}

func (d *Director) newSource(made origin, act libuv.Act) Source {
	source := Source{Accepted: act == libuv.ActAccept}
	series := Name(0).with(fmt.Sprint(source.Accepted, act == libuv.ActListen))
	if len(made.Stack) > 0 {
		source.Made = &Place{Stack: made.Stack[:1], Compiled: made.Compiled}
		series = series.with(made.Stack[0].String())
	}
	source.Ordinal = d.counts[series]
	d.counts[series]++
	return source
}

func (s *stream) label(text string) { s.source.Label, s.thing.Name = text, text }

func (d *Director) open(handle *libuv.Stream, act libuv.Act) {
	s := d.follow(handle, d.here("socket"), act)
	local, _ := handle.LocalAddress()
	switch act {
	case libuv.ActOpen:
		s.label("descriptor " + strconv.Itoa(handle.Descriptor()))
		if handle.Descriptor() == 0 && !d.settings.Child {
			d.sockets.inherited = append(d.sockets.inherited, s)
		}
	case libuv.ActListen:
		s.label(endpoint(local))
		d.sockets.listening[endpoint(local)] = true
		s.rank, d.news.Ends = 0, append(d.news.Ends, endpoint(local))
	case libuv.ActConnect:
		remote, err := handle.RemoteAddress()
		if !s.isTCP {
			local = remote // a Unix client has no address
		} else {
			d.news.Ends = append(d.news.Ends, endpoint(local))
		}
		s.label("the connection to " + endpoint(remote))
		if !d.sockets.listening[endpoint(remote)] {
			s.server = &Thing{Kind: "server", Name: "the server at " + endpoint(remote), ID: Name(2).with(endpoint(remote))}
		}
		s.rank, d.sockets.asked = 0, time.Now()
		d.sockets.unaccepted[endpoint(local)] = append(d.sockets.unaccepted[endpoint(local)], s)
		if err == nil {
			d.news.Peers = append(d.news.Peers, endpoint(remote))
		} else if s.label("a connection"); s.isTCP && !local.IP.Addr().IsLoopback() {
			d.news.Peers = append(d.news.Peers, "another host")
		}
	}
}

func (d *Director) accept(handle *libuv.Stream) {
	made := d.sockets.serving.origin
	made.lineage, made.client, made.step = d.step, d.step, d.step
	s := d.follow(handle, made, libuv.ActAccept)
	local, _ := handle.LocalAddress()
	client := local
	if s.isTCP {
		client, _ = handle.RemoteAddress()
	}
	s.label("the connection to " + endpoint(local))
	d.news.Peers = append(d.news.Peers, endpoint(client))
	if waiting := d.sockets.unaccepted[endpoint(client)]; len(waiting) > 0 {
		s.peer, d.sockets.unaccepted[endpoint(client)] = waiting[0], waiting[1:]
		s.peer.peer, s.thing, s.rank = s, s.peer.thing, 0
		d.recorder.add(entry{Cause: &[2]Name{d.step, s.peer.origin.step}})
	}
}

// endpoint names an address so that both ends of a connection on this machine agree.
func endpoint(address libuv.Address) string {
	if ip := address.IP.Addr().Unmap(); ip.IsLoopback() || ip.IsUnspecified() {
		return "port " + strconv.Itoa(int(address.IP.Port()))
	}
	return address.String()
}

func (d *Director) streamDelivery(s *stream, kind libuv.ArrivalKind) *delivery {
	if s.pending[kind] != nil {
		return s.pending[kind]
	}
	source, cause, series := s.source, s.origin, arrivalNames[kind]
	if kind == libuv.ArrivedInput {
		source.Size, source.Cuts, source.Ends = s.peek()
		if source.Ends {
			series = "socket end"
		}
		if s.peer != nil && source.Ends && s.peer.ended != nil {
			cause = *s.peer.ended
		} else if s.peer != nil {
			cause = s.peer.origin
		}
	}
	step := &Step{Class: Delivery, What: arrivalNames[kind], Place: cause.Place, Parent: cause.step, Born: d.now, Due: d.now, Source: &source}
	if kind == libuv.ArrivedInput && s.rest != 0 {
		step.Name, s.rest = s.rest, 0
	} else {
		step.Name = d.next(s.origin.lineage, series)
	}
	s.pending[kind] = &delivery{step: step, from: s.origin, rank: s.rank, served: func() {
		s.pending[kind], d.sockets.serving = nil, s
		if cut, ok := d.departure(Cut, step.Name); ok && cut.Amount < source.Size {
			s.cut, s.rest = cut.Amount, step.Name.Rest()
		}
		if source.Ends {
			d.use(s.thing, cause.Place, "learns that the other side has closed", true)
		}
	}}
	return s.pending[kind]
}

// ReadLimit implements [libuv.Seam].
func (d seam) ReadLimit(handle *libuv.Stream, room int) int {
	if s := d.sockets.streams[handle]; s != nil && s.cut > 0 {
		room, s.cut = min(room, s.cut), 0
	}
	return room
}
