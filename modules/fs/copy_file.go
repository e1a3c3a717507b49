package fs

// copyFile.

import (
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// The flags of copyFile.
const (
	copyExclusive = 1 << iota
	copyClone
	copyCloneOnly
)

func copyFile(c *call) {
	from, to, flags := c.path(c.arg(0), "src"), c.path(c.arg(1), "dest"), c.smallMode(c.arg(2))
	c.syscall("copyfile", func() error { return copyPath(from, to, flags) }, nil, from, to)
}

// openFile is os.OpenFile without Go's own poller.
func openFile(path string, flags int, mode uint32) (*os.File, error) {
	fd, err := openPath(path, flags, mode)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), path), nil
}

func copyPath(from, to string, flags uint32) error {
	source, err := openFile(from, unix.O_RDONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	var original, existing status
	if err := original.ofDescriptor(int(source.Fd())); err != nil {
		return err
	}
	if original.kind() == unix.S_IFDIR {
		return unix.EISDIR
	}
	openFlags := unix.O_WRONLY | unix.O_CREAT | unix.O_TRUNC
	if flags&copyExclusive != 0 {
		openFlags |= unix.O_EXCL
	} else if existing.ofPath(to, 0) == nil && existing.dev == original.dev && existing.ino == original.ino {
		return nil // truncating the destination would empty the source
	}
	target, err := openFile(to, openFlags, uint32(original.mode))
	if err != nil {
		return err
	}
	err = fill(target, source, uint32(original.mode), flags)
	if closeErr := target.Close(); err == nil {
		err = closeErr
	}
	if err != nil && (existing.mode == 0 || existing.kind() == unix.S_IFREG) {
		_ = unix.Unlink(to)
	}
	return err
}

func fill(target, source *os.File, mode, flags uint32) error {
	if info, err := target.Stat(); err == nil && info.Mode().IsRegular() {
		_ = unix.Fchmod(int(target.Fd()), mode) // another user's file, or a network share, may refuse
	}
	if flags&(copyClone|copyCloneOnly) != 0 {
		if err := cloneFile(int(target.Fd()), int(source.Fd())); err == nil || flags&copyCloneOnly != 0 {
			return err
		}
	}
	_, err := io.Copy(target, source)
	return err
}
