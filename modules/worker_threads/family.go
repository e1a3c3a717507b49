package workerthreads

// What all the threads of one program share: ids, broadcast channels, inboxes and locks.

import (
	"sync"
)

// A family is what a main thread shares with all the workers beneath it.
type family struct {
	mutex        sync.Mutex
	lastThreadID int
	broadcasts   map[string]*broadcast
	// inboxes take what postMessageToThread sends, by thread.
	inboxes map[int]*endpoint
	locks   lockTable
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
