package timers

// Keeps timeouts in order.

import (
	"container/heap"
	"time"
)

// A list holds the timeouts of one duration, oldest first. Only its head can be
// the next one due, so the heap stays small however many timeouts there are.
type list struct {
	duration    time.Duration
	expiry      time.Duration
	serial      uint64 // orders lists with equal expiry
	index       int    // in the heap
	first, last *timeout
}

func (l *list) append(t *timeout) {
	t.list, t.previous = l, l.last
	if l.last == nil {
		l.first = t
	} else {
		l.last.next = t
	}
	l.last = t
}

// unlink takes t out of its list, if it is in one.
func (t *timeout) unlink() {
	if t.list == nil {
		return
	}
	if t.previous == nil {
		t.list.first = t.next
	} else {
		t.previous.next = t.next
	}
	if t.next == nil {
		t.list.last = t.previous
	} else {
		t.next.previous = t.previous
	}
	t.list, t.previous, t.next = nil, nil, nil
}

// lists finds a list by its duration, and the one that expires first.
type lists struct {
	byDuration map[time.Duration]*list
	byExpiry   listHeap
	serial     uint64
}

func (ls *lists) earliest() *list {
	if len(ls.byExpiry) == 0 {
		return nil
	}
	return ls.byExpiry[0]
}

func (ls *lists) create(duration, expiry time.Duration) *list {
	ls.serial++
	l := &list{duration: duration, expiry: expiry, serial: ls.serial}
	ls.byDuration[duration] = l
	heap.Push(&ls.byExpiry, l)
	return l
}

// postpone puts l behind every other list that expires by then.
func (ls *lists) postpone(l *list, expiry time.Duration) {
	ls.serial++
	l.expiry, l.serial = expiry, ls.serial
	heap.Fix(&ls.byExpiry, l.index)
}

func (ls *lists) dropIfEmpty(l *list) {
	if l != nil && l.first == nil && ls.byDuration[l.duration] == l {
		delete(ls.byDuration, l.duration)
		heap.Remove(&ls.byExpiry, l.index)
	}
}

type listHeap []*list

func (h listHeap) Len() int { return len(h) }

func (h listHeap) Less(i, j int) bool {
	return h[i].expiry < h[j].expiry || h[i].expiry == h[j].expiry && h[i].serial < h[j].serial
}

func (h listHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *listHeap) Push(item any) {
	l := item.(*list)
	l.index = len(*h)
	*h = append(*h, l)
}

func (h *listHeap) Pop() any {
	last := len(*h) - 1
	l := (*h)[last]
	(*h)[last] = nil
	*h = (*h)[:last]
	return l
}
