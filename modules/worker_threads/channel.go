package workerthreads

// Joins the ends of a channel, across threads.

import (
	"slices"
	"sync"
)

// An endpoint is the part of a port that moves between threads. A nil message
// in its mailbox means that the other end has closed.
type endpoint struct {
	mailbox[*message]
	channel *channel
}

// A channel joins the two ends of a MessageChannel, or the BroadcastChannels of one name.
type channel struct {
	mutex sync.Mutex
	ends  []*endpoint
	// onLeave is set for a broadcast channel, which outlives any of its ends.
	onLeave func()
}

func (c *channel) join() *endpoint {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	end := &endpoint{channel: c}
	c.ends = append(c.ends, end)
	return end
}

// post sends m to the channel's other ends.
func (e *endpoint) post(m *message) {
	c, delivered := e.channel, false
	c.mutex.Lock()
	m.manyReaders = len(c.ends) > 2
	for _, other := range c.ends {
		if other != e && other.put(m) {
			delivered = true
		}
	}
	c.mutex.Unlock()
	if !delivered {
		m.discard()
	}
}

func (e *endpoint) close() {
	c := e.channel
	c.mutex.Lock()
	at := slices.Index(c.ends, e)
	if at >= 0 {
		c.ends = slices.Delete(c.ends, at, at+1)
	}
	if at >= 0 && c.onLeave == nil && len(c.ends) > 0 {
		c.ends[0].put(nil)
	}
	c.mutex.Unlock()
	if at >= 0 && c.onLeave != nil {
		c.onLeave()
	}
	for _, unread := range e.seal() {
		unread.discard()
	}
}

// isAbandoned reports whether the other end has closed, with messages still ahead of that news.
func (e *endpoint) isAbandoned() bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return len(e.items) > 1 && e.items[len(e.items)-1] == nil
}
