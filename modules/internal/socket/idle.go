package socket

// Notices that a socket has gone quiet.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/trace"
)

// idleTimer is socket.setTimeout.
type idleTimer struct {
	limit time.Duration
	timer host.Timeout
	// context is the async context that timer runs in.
	context goja.Value
	// backlog is how much was waiting to be written at the last check.
	backlog int
}

// SetTimeout makes the socket emit 'timeout' after limit without traffic, or
// never when limit is zero. It is cheap enough to call for every request.
func (c *Conn) SetTimeout(limit time.Duration) {
	c.stopIdleTimer()
	if c.idle.limit = limit; c.idle.context != c.rt.AsyncContext() {
		c.idle.timer = nil // it would show this user another's context
	}
	c.touch()
}

func (c *Conn) touch() {
	idle := &c.idle
	if idle.limit == 0 || c.closed {
		return
	}
	if idle.timer == nil {
		idle.context = c.rt.AsyncContext()
		idle.timer = c.rt.NewTimeout(c.rt.NewCause(trace.IO, "socket timeout", nil), c.checkIdle)
	}
	idle.timer.Start(idle.limit)
}

func (c *Conn) checkIdle() {
	// A long write that is still draining counts as traffic.
	if backlog := c.transport.QueuedBytes(); backlog != 0 && backlog != c.idle.backlog {
		c.idle.backlog = backlog
		c.touch()
		return
	}
	c.emit("timeout")
}

func (c *Conn) stopIdleTimer() {
	if c.idle.timer != nil {
		c.idle.timer.Stop()
	}
}
