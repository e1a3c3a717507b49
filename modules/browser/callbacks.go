package browser

// The lists behind requestAnimationFrame and requestIdleCallback.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host"
)

// A request is a callback that waits for a frame, or for idle time.
type request struct {
	id       int64
	callback goja.Value
	cause    host.Cause

	// Only idle callbacks have these.
	notBefore time.Duration
	timeout   task
}

// A requestList keeps requests in order of their ids, which count up.
type requestList struct {
	byID map[int64]*request
	// No request is left with an id up to passed.
	passed, lastID int64
}

func (list *requestList) add(callback goja.Value, cause host.Cause) *request {
	if list.byID == nil {
		list.byID = map[int64]*request{}
	}
	list.lastID++
	list.byID[list.lastID] = &request{id: list.lastID, callback: callback, cause: cause}
	return list.byID[list.lastID]
}

// first returns the oldest request, or nil.
func (list *requestList) first() *request {
	for ; list.passed < list.lastID; list.passed++ {
		if r := list.byID[list.passed+1]; r != nil {
			return r
		}
	}
	return nil
}

// remove returns the request that had the id, or nil.
func (list *requestList) remove(id int64) *request {
	r := list.byID[id]
	delete(list.byID, id)
	return r
}
