package workerthreads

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

// A family is what a main thread shares with all the workers beneath it.
type family struct {
	mutex        sync.Mutex
	lastThreadID int
	broadcasts   map[string]*broadcast
	// inboxes take what postMessageToThread sends, by thread.
	inboxes map[int]*endpoint
}

type broadcast struct {
	channel
	members int
}

func newFamily() *family {
	return &family{broadcasts: map[string]*broadcast{}, inboxes: map[int]*endpoint{}}
}

func (f *family) nextThreadID() int {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.lastThreadID++
	return f.lastThreadID
}

func (f *family) joinBroadcast(name string) *endpoint {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	b := f.broadcasts[name]
	if b == nil {
		b = &broadcast{}
		b.onLeave = func() {
			f.mutex.Lock()
			defer f.mutex.Unlock()
			if b.members--; b.members == 0 {
				delete(f.broadcasts, name)
			}
		}
		f.broadcasts[name] = b
	}
	b.members++
	return b.join()
}

func (f *family) openInbox(threadID int) *endpoint {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.inboxes[threadID] = new(channel).join()
	return f.inboxes[threadID]
}

func (f *family) postToThread(threadID int, m *message) {
	f.mutex.Lock()
	inbox := f.inboxes[threadID]
	f.mutex.Unlock()
	if inbox == nil || !inbox.put(m) {
		m.discard()
	}
}

// forget closes the inbox of a thread that has ended.
func (f *family) forget(threadID int) {
	f.mutex.Lock()
	inbox := f.inboxes[threadID]
	delete(f.inboxes, threadID)
	f.mutex.Unlock()
	if inbox != nil {
		inbox.close()
	}
}
