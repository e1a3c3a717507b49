package timing

// Decides what each poll serves.

import (
	"cmp"
	"slices"
	"time"

	"minijs/libuv"
)

// seam is a Director as its loop sees it.
type seam struct{ *Director }

// A delivery is an arrival that has been seen, and not yet served.
type delivery struct {
	step *Step
	from origin
	// rank puts deliveries that were first seen together in order.
	rank int
	// served runs once the step has begun.
	served func()
}

// Wait implements [libuv.Seam].
func (d seam) Wait(l *libuv.Loop, timeout time.Duration) (serve []libuv.Arrival) {
	d.delivering = false
	d.pollFor(l, timeout, func() bool {
		serve = d.release(l.Arrivals())
		return len(serve) > 0
	})
	return serve
}

func (d *Director) pollFor(l *libuv.Loop, timeout time.Duration, ready func() bool) {
	deadline := never
	if timeout != libuv.Forever {
		deadline = l.Now() + timeout
	}
	d.now += pollCost
	d.takeTurns(deadline, ready)
}

// release returns the arrivals that are not held, oldest first.
func (d *Director) release(arrivals []libuv.Arrival) (serve []libuv.Arrival) {
	type candidate struct {
		libuv.Arrival
		*delivery
	}
	var free, clients []candidate
	for _, a := range arrivals {
		switch c := (candidate{a, d.deliveryOf(a)}); {
		case c.step == nil || !d.held(c.step.Name, c.step.Due):
			free = append(free, c)
		case a.Kind == libuv.ArrivedConnection:
			clients = append(clients, c)
		}
	}
	// The kernel queues a client as its connect succeeds, so later bytes cannot overtake it.
	if slices.ContainsFunc(free, func(c candidate) bool { return c.Kind == libuv.ArrivedInput }) {
		free = append(clients, free...)
	}
	slices.SortStableFunc(free, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(max(a.Kind, libuv.ArrivedOther), max(b.Kind, libuv.ArrivedOther)),
			cmp.Compare(a.due(), b.due()), a.rank-b.rank)
	})
	for _, c := range free {
		c.Before = func() {
			if d.delivering = false; c.step != nil {
				d.deliver(c.step, c.from)
				c.served()
			}
		}
		serve = append(serve, c.Arrival)
	}
	return serve
}

func (pending *delivery) due() time.Duration {
	if pending.step == nil {
		return never
	}
	return pending.step.Due
}

// deliveryOf returns one without a step for what cannot be held.
func (d *Director) deliveryOf(a libuv.Arrival) *delivery {
	if s := d.sockets.streams[a.Stream]; s != nil {
		return d.streamDelivery(s, a.Kind)
	}
	if a.Datagram != nil {
		return d.datagramDelivery(a)
	}
	if c := d.children[a.Process]; c != nil {
		return d.exitDelivery(c)
	}
	return &delivery{}
}

// Inner implements [libuv.Seam].
func (d seam) Inner() libuv.Seam { return innerSeam{d} }

// An innerSeam serves a synchronous call, which cannot tell in what order things arrive.
type innerSeam struct{ seam }

func (d innerSeam) Wait(l *libuv.Loop, timeout time.Duration) (serve []libuv.Arrival) {
	d.pollFor(l, timeout, func() bool {
		serve = l.Arrivals()
		return len(serve) > 0
	})
	return serve
}

func (innerSeam) Observe(*libuv.Stream, libuv.Act, int) {}
