package libuv

// What the loop watches. As in libuv, a change reaches the system only at the
// next poll, so descriptors that are ready by then are served in the order in
// which they were watched, and a change that is undone costs nothing.

import "golang.org/x/sys/unix"

// A watcher ties a descriptor to the callback that serves it.
type watcher struct {
	fd       int
	callback func(readiness)
	// refused, when set, is called later if the system cannot watch fd.
	refused func(error)
	// stream or udp is the watcher's owner, if either is.
	stream *Stream
	udp    *UDP

	wanted     readiness
	registered readiness // what the poller was last told
	changed    bool      // whether it is in Loop.changes
}

// watch sets what w waits for.
func (l *Loop) watch(w *watcher, wanted readiness) error {
	if wanted == w.wanted {
		return nil
	}
	if w.fd >= len(l.watchers) {
		l.watchers = append(l.watchers, make([]*watcher, w.fd+1-len(l.watchers))...)
	}
	switch {
	case wanted == 0:
		l.watchers[w.fd] = nil
		l.watching.Add(-1)
	case w.wanted != 0:
	case l.watchers[w.fd] != nil:
		return unix.EEXIST
	default:
		l.watchers[w.fd] = w
		l.watching.Add(1)
	}
	w.wanted = wanted
	if !w.changed {
		w.changed = true
		l.changes = append(l.changes, w)
	}
	return nil
}

// forget stops watching at once. It must precede the descriptor's close, since
// epoll would go on reporting a file that a child process still holds.
func (l *Loop) forget(w *watcher) {
	_ = l.watch(w, 0)
	if w.registered != 0 {
		_ = l.poller.watch(w.fd, w.registered, 0)
		w.registered = 0
	}
}

func (l *Loop) registerChanges() {
	for i := 0; i < len(l.changes); i++ { // a refusal may add more
		w := l.changes[i]
		l.changes[i], w.changed = nil, false
		if w.wanted == w.registered {
			continue
		}
		err := l.poller.watch(w.fd, w.registered, w.wanted)
		if err == nil || w.wanted == 0 {
			w.registered = w.wanted
			continue
		}
		w.registered |= w.wanted // kqueue may have taken one direction
		l.forget(w)
		if w.refused != nil {
			l.runLater(func() { w.refused(err) })
		}
	}
	l.changes = l.changes[:0]
}

// serveAll skips a watcher that is not registered yet: the event is that of an
// earlier descriptor with the same number, closed within the batch.
func (l *Loop) serveAll(events []event) {
	for _, e := range events {
		if w := l.watchers[e.fd]; w != nil && e.ready&w.wanted&w.registered != 0 {
			w.callback(e.ready & (w.wanted&w.registered | hungUp))
		}
	}
}
