package socket

import (
	"time"

	"minijs/host"
	"minijs/host/trace"
	"minijs/libuv"
)

// idleTimer is socket.setTimeout. Traffic only notes the time, and the timer
// puts itself off when it fires early, so a busy socket never touches the heap.
type idleTimer struct {
	limit, lastActive time.Duration
	timer             *libuv.Timer
	due               time.Duration
	cause             host.Cause
	// backlog is how much was waiting to be written at the last check.
	backlog int
}

// SetTimeout makes the socket emit 'timeout' after limit without traffic, or
// never when limit is zero. It is cheap enough to call for every request.
func (c *Conn) SetTimeout(limit time.Duration) {
	c.idle.limit = limit
	c.touch()
}

func (c *Conn) touch() {
	idle := &c.idle
	if idle.limit == 0 || c.closed {
		return
	}
	idle.lastActive = c.rt.Loop.UpdateTime()
	if idle.timer == nil {
		idle.timer = libuv.NewTimer(c.rt.Loop, c.checkIdle)
		idle.timer.Unref()
		idle.cause = c.rt.NewCause(trace.IO, "socket timeout", nil)
	}
	if due := idle.lastActive + idle.limit; !idle.timer.Active() || due < idle.due {
		idle.due = due
		idle.timer.Start(idle.limit)
	}
}

func (c *Conn) checkIdle() {
	idle, now := &c.idle, c.rt.Loop.Now()
	if idle.limit == 0 {
		return
	}
	// A long write that is still draining counts as traffic.
	if backlog := c.transport.QueuedBytes(); backlog != idle.backlog {
		idle.backlog, idle.lastActive = backlog, now
	}
	if idle.due = idle.lastActive + idle.limit; idle.due > now {
		idle.timer.Start(idle.due - now)
		return
	}
	c.rt.Scope(idle.cause, func() { c.emit("timeout") })
}

func (c *Conn) stopIdleTimer() {
	if c.idle.timer != nil {
		c.idle.timer.Close(nil)
	}
}
