//go:build darwin || freebsd

package libuv

// File events on macOS and FreeBSD.

import (
	"runtime"

	"golang.org/x/sys/unix"

	"minijs/libuv/internal/folders"
)

const (
	alterations = unix.NOTE_ATTRIB | unix.NOTE_WRITE | unix.NOTE_EXTEND
	renamings   = unix.NOTE_RENAME | unix.NOTE_DELETE | unix.NOTE_REVOKE
	// eventsOnly is macOS's O_EVTONLY, which lets the volume be ejected.
	eventsOnly = 0x8000
)

// fileWatches is a second kqueue, which the loop's own can wait on. A watch is
// an open descriptor, and its events carry no name.
type fileWatches struct {
	fd    int
	named folders.Watches
	// removals tells read that an id may now be another watch's.
	removals map[int]bool
}

func openFileWatches() (*fileWatches, error) {
	defer holdForks()()
	fd, err := unix.Kqueue()
	if err != nil {
		return nil, err
	}
	unix.CloseOnExec(fd)
	w := &fileWatches{fd: fd, removals: map[int]bool{}}
	w.named = folders.Watches{Open: w.open, Close: func(id int) { closeAll(id) }}
	return w, nil
}

func (w *fileWatches) open(path string) (id int, err error) {
	flags := unix.O_RDONLY | unix.O_NONBLOCK | unix.O_CLOEXEC
	if runtime.GOOS == "darwin" {
		flags |= eventsOnly
	}
	fd, err := unix.Open(path, flags, 0)
	if err != nil {
		return 0, err
	}
	var change [1]unix.Kevent_t
	unix.SetKevent(&change[0], fd, unix.EVFILT_VNODE, unix.EV_ADD|unix.EV_CLEAR)
	change[0].Fflags = alterations | renamings
	if _, err := unix.Kevent(w.fd, change[:], nil, nil); err != nil {
		closeAll(fd)
		return 0, err
	}
	return fd, nil
}

func (w *fileWatches) add(path string) (id int, err error) { return w.named.Add(path) }

func (w *fileWatches) remove(id int) {
	w.named.Remove(id)
	w.removals[id] = true
}

// read takes one event, because deliver may close and reuse any descriptor.
func (w *fileWatches) read(deliver func(id int, change FileChange)) {
	var events [1]unix.Kevent_t
	if count, _ := unix.Kevent(w.fd, nil, events[:], &unix.Timespec{}); count <= 0 {
		return
	}
	clear(w.removals)
	id, changes := w.named.Explain(int(events[0].Ident), events[0].Fflags&renamings != 0)
	for _, change := range changes {
		if !w.removals[id] {
			deliver(id, FileChange(change))
		}
	}
}
