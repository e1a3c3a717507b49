package libuv

// kqueue watches each direction of a descriptor with a filter of its own. This
// file translates between filters and readiness. It builds on every system, so
// that its tests run on all of them.

import (
	"errors"

	"golang.org/x/sys/unix"
)

type filterChange struct {
	filter readiness // one direction
	add    bool
}

// changeFilters calls apply with each filter to add or delete to get from was
// to now. One failure does not stop the other change.
func changeFilters(was, now readiness, apply func(filterChange) error) (failure error) {
	for _, filter := range [...]readiness{readable, writable} {
		if (was^now)&filter == 0 {
			continue
		}
		change := filterChange{filter: filter, add: now&filter != 0}
		err := apply(change)
		// kevent applies its changes even when it ends with EINTR, and the
		// system deletes a filter by itself when it revokes a terminal.
		gone := !change.add && (errors.Is(err, unix.ENOENT) || errors.Is(err, unix.EBADF))
		if err != nil && !gone && !errors.Is(err, unix.EINTR) {
			failure = err
		}
	}
	return failure
}

// appendFiltered adds one filter's event to a batch. It joins neighbours for
// the same descriptor, which then sees a read before a write as under epoll.
// EV_EOF needs no case: it arrives on the filter that it concerns.
func appendFiltered(events []event, fd int, filter readiness) []event {
	if last := len(events) - 1; last >= 0 && events[last].fd == fd {
		events[last].ready |= filter
		return events
	}
	return append(events, event{fd: fd, ready: filter})
}
