package http

// Joins the writes of one tick.

import (
	"github.com/dop251/goja"

	"minijs/host/trace"
)

// Node corks the socket so that the writes of one tick leave in one packet. A
// gathering does the same without the socket's stream: the writes stay in the
// response, until the tick ends or something else is about to use the socket.
type gathering struct {
	// gatherer is the response, and gathered counts its pending pieces that are held back.
	gatherer *outgoing
	gathered int
	// owesUncork means that the pieces went on to the stream, which is corked until the tick.
	owesUncork bool
}

// gather holds back what res has pending, if the socket's stream would only have done the same.
func (c *connection) gather(res *outgoing) bool {
	if res.socket != c.socket || res.pendingBytes >= c.highWaterMark || res.awaited ||
		!c.mayWriteDirectly() || c.native.Transport().QueuedBytes() > 0 {
		return false
	}
	if c.gatherer == nil {
		c.gatherer, c.native.BeforeOutput = res, c.yieldSocket
		c.rt.NextTick(c.uncorkTick, res.object)
	}
	c.gathered = len(res.pending)
	return true
}

func (c *connection) stopGathering() { c.gatherer, c.native.BeforeOutput = nil, nil }

// yieldSocket runs when something else uses the socket. One that is being destroyed loses what it had corked.
func (c *connection) yieldSocket() {
	if res := c.gatherer; isTrue(c.socket, "destroyed") {
		c.stopGathering()
		res.takeFirst(c.gathered)
	} else {
		c.sendGathered()
	}
}

func (c *connection) sendGathered() {
	res := c.gatherer
	c.stopGathering()
	cause := c.rt.NewCause(trace.IO, "socket write", nil)
	_, err := c.writePieces(res.takeFirst(c.gathered), func(err error) {
		if err != nil {
			c.rt.Scope(cause, func() { c.destroyOn(err) })
		}
	})
	c.destroyOn(err)
}

// ungather puts the socket's stream in the state that it would have had in Node.
func (m *outgoing) ungather() {
	switch c := m.connection; {
	case c == nil || c.gatherer != m:
	case c.mayWriteDirectly():
		c.stopGathering()
		c.owesUncork = true
		c.rt.CallMethod(c.socket, "cork")
		for _, p := range m.takeFirst(c.gathered) {
			c.rt.CallMethod(c.socket, "write", c.rt.Buffer(p.data))
		}
	default:
		c.sendGathered() // these bytes come before whatever the stream has taken since
	}
}

func (r *realm) bindGathering() {
	r.uncorkTick = r.rt.Func("uncork", 1, func(call goja.FunctionCall) goja.Value {
		c := r.outgoings.of(call.Argument(0)).connection
		if c.gatherer != nil {
			c.sendGathered()
		}
		if c.owesUncork {
			c.owesUncork = false
			r.rt.CallMethod(c.socket, "uncork")
		}
		return nil
	})
}
