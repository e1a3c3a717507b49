//go:build darwin || freebsd

package libuv

// Polling with kqueue.

import (
	"errors"
	"time"

	"golang.org/x/sys/unix"
)

// longestSleep keeps a timeout under the 24 hours past which macOS may refuse
// it. The loop sleeps again when a wait ends early.
const longestSleep = 12 * time.Hour

// kqueue is the poller of macOS and FreeBSD. A pipe carries wake-ups, because
// not all of them have EVFILT_USER.
type kqueue struct {
	fd       int
	wakePipe [2]int
	raw      [batchSize]unix.Kevent_t
	events   []event
}

func newPoller() (poller, error) {
	// None of these calls can set close-on-exec itself on every system.
	defer holdForks()()
	fd, err := unix.Kqueue()
	if err != nil {
		return nil, err
	}
	unix.CloseOnExec(fd)
	p := &kqueue{fd: fd}
	if err := unix.Pipe(p.wakePipe[:]); err != nil {
		_ = unix.Close(fd)
		return nil, err
	}
	for _, end := range p.wakePipe {
		unix.CloseOnExec(end)
		err = errors.Join(err, unix.SetNonblock(end, true))
	}
	if err = errors.Join(err, p.watch(p.wakePipe[0], 0, readable)); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *kqueue) watch(fd int, was, now readiness) error {
	return changeFilters(was, now, func(change filterChange) error {
		filter, action := unix.EVFILT_READ, unix.EV_DELETE
		if change.filter == writable {
			filter = unix.EVFILT_WRITE
		}
		if change.add {
			action = unix.EV_ADD
		}
		var raw [1]unix.Kevent_t
		unix.SetKevent(&raw[0], fd, filter, action)
		// With no room for events, kevent returns at once and reports through errno.
		_, err := unix.Kevent(p.fd, raw[:], nil, nil)
		return err
	})
}

func (p *kqueue) wait(timeout time.Duration) ([]event, error) {
	var limit *unix.Timespec
	if timeout != Forever {
		limit = new(unix.NsecToTimespec(int64(min(timeout, longestSleep))))
	}
	count, err := unix.Kevent(p.fd, nil, p.raw[:], limit)
	if err != nil {
		return nil, err
	}
	p.events = p.events[:0]
	for _, raw := range p.raw[:count] {
		fd := int(raw.Ident)
		if fd == p.wakePipe[0] {
			var discarded [256]byte
			_, _ = unix.Read(fd, discarded[:])
			fd = wakeUp
		}
		filter := readable
		if raw.Filter == unix.EVFILT_WRITE {
			filter = writable
		}
		p.events = appendFiltered(p.events, fd, filter)
	}
	return p.events, nil
}

func (p *kqueue) wake() {
	_, _ = unix.Write(p.wakePipe[1], []byte{0}) // a full pipe wakes the loop too
}

func (p *kqueue) close() {
	_ = unix.Close(p.wakePipe[0])
	_ = unix.Close(p.wakePipe[1])
	_ = unix.Close(p.fd)
}
