//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package libuv

// File events on macOS and the BSDs.

import "golang.org/x/sys/unix"

// File events come from a second kqueue, which the loop's own can wait on. A
// watch is an open descriptor, and its events carry no name.

const (
	alterations = unix.NOTE_ATTRIB | unix.NOTE_WRITE | unix.NOTE_EXTEND
	renamings   = unix.NOTE_RENAME | unix.NOTE_DELETE | unix.NOTE_REVOKE
)

func openFileEvents() (int, error) {
	defer holdForks()()
	fd, err := unix.Kqueue()
	if err == nil {
		unix.CloseOnExec(fd)
	}
	return fd, err
}

func addFileWatch(source int, path string) (id int, err error) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return 0, err
	}
	var change [1]unix.Kevent_t
	unix.SetKevent(&change[0], fd, unix.EVFILT_VNODE, unix.EV_ADD|unix.EV_CLEAR)
	change[0].Fflags = alterations | renamings
	if _, err := unix.Kevent(source, change[:], nil, nil); err != nil {
		_ = unix.Close(fd)
		return 0, err
	}
	return fd, nil
}

func removeFileWatch(_, id int) { _ = unix.Close(id) }

// readFileEvents takes one event, because deliver may close and reuse any descriptor.
func readFileEvents(source int, deliver func(id int, change FileChange)) {
	var events [1]unix.Kevent_t
	if count, _ := unix.Kevent(source, nil, events[:], &unix.Timespec{}); count > 0 {
		deliver(int(events[0].Ident), FileChange{Renamed: events[0].Fflags&renamings != 0})
	}
}
