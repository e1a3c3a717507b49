package workerthreads

// A queue between threads.

import (
	"sync"

	"minijs/libuv"
)

// A mailbox is a queue that any goroutine may add to, and that one loop reads.
type mailbox[T any] struct {
	mutex sync.Mutex
	items []T
	// reader is woken by each item. It is nil between one loop and the next.
	reader *libuv.Async
	sealed bool
}

// put reports false if the mailbox has been sealed.
func (m *mailbox[T]) put(item T) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.sealed {
		return false
	}
	m.items = append(m.items, item)
	if m.reader != nil {
		m.reader.Send()
	}
	return true
}

// takeIf removes the oldest item, if there is one and it is wanted.
func (m *mailbox[T]) takeIf(wanted func(T) bool) (item T, ok bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.items) == 0 || !wanted(m.items[0]) {
		return item, false
	}
	item, m.items[0] = m.items[0], item
	m.items = m.items[1:]
	return item, true
}

func (m *mailbox[T]) take() (item T, ok bool) { return m.takeIf(func(T) bool { return true }) }

func (m *mailbox[T]) size() int {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return len(m.items)
}

func (m *mailbox[T]) setReader(reader *libuv.Async) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.reader = reader; reader != nil && len(m.items) > 0 {
		reader.Send()
	}
}

// seal refuses further items, and returns those that were never taken.
func (m *mailbox[T]) seal() []T {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	unread := m.items
	m.items, m.reader, m.sealed = nil, nil, true
	return unread
}
