package socket

// Tells the trace whose input has come, and how long ago.

import "time"

func (c *Conn) noteInput() {
	if c.Stream == nil {
		return
	}
	isFirst := c.bytesRead == 0
	if isFirst {
		if remote, err := c.Stream.RemoteAddress(); err == nil {
			c.peer = remote.String()
		}
	}
	var age time.Duration
	// A connection's first bytes may have waited in the listener's backlog too.
	if isFirst || c.rt.Trace.WasAway() {
		age = inputAge(c.Stream.Descriptor())
	}
	c.rt.Trace.Input(c.peer, age)
}
