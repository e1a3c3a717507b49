package libuv

// kqueue watches each direction of a descriptor with a filter of its own. This
// file translates between filters and readiness. It builds on every system, so
// that its tests run on all of them.

type filterChange struct {
	filter readiness // one direction
	add    bool
}

// filterChanges lists the filters to add and delete to get from was to now.
func filterChanges(was, now readiness) []filterChange {
	var changes []filterChange
	for _, filter := range [...]readiness{readable, writable} {
		if (was^now)&filter != 0 {
			changes = append(changes, filterChange{filter: filter, add: now&filter != 0})
		}
	}
	return changes
}

// appendFiltered adds one filter's event to a batch. It joins neighbours for
// the same descriptor, which then sees a read before a write as under epoll.
func appendFiltered(events []event, fd int, filter readiness) []event {
	if last := len(events) - 1; last >= 0 && events[last].fd == fd {
		events[last].ready |= filter
		return events
	}
	return append(events, event{fd: fd, ready: filter})
}
