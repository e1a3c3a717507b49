package libuv

// File events through inotify.

import (
	"encoding/binary"

	"golang.org/x/sys/unix"
)

const (
	alterations = unix.IN_ATTRIB | unix.IN_MODIFY
	renamings   = unix.IN_CREATE | unix.IN_DELETE | unix.IN_DELETE_SELF | unix.IN_MOVE | unix.IN_MOVE_SELF
)

// fileWatches is an inotify instance.
type fileWatches struct{ fd int }

func openFileWatches() (*fileWatches, error) {
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	return &fileWatches{fd}, err
}

func (w *fileWatches) add(path string) (id int, err error) {
	return unix.InotifyAddWatch(w.fd, path, alterations|renamings)
}

func (w *fileWatches) remove(id int) {
	_, _ = unix.InotifyRmWatch(w.fd, uint32(id)) // gone already if the file is
}

// read reads just once, because deliver may close the source.
func (w *fileWatches) read(deliver func(id int, change FileChange)) {
	buffer := make([]byte, 16*1024)
	count, _ := unix.Read(w.fd, buffer)
	// Each record is an id, a mask, a cookie, and the length of the name that follows.
	for rest := buffer[:max(count, 0)]; len(rest) >= unix.SizeofInotifyEvent; {
		id, mask := int32(binary.NativeEndian.Uint32(rest)), binary.NativeEndian.Uint32(rest[4:])
		end := unix.SizeofInotifyEvent + binary.NativeEndian.Uint32(rest[12:])
		deliver(int(id), FileChange{Name: unix.ByteSliceToString(rest[unix.SizeofInotifyEvent:end]), Renamed: mask&^alterations != 0})
		rest = rest[end:]
	}
}
