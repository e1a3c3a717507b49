//go:build darwin || freebsd

package fs

// What differs on macOS and FreeBSD.

import (
	"runtime"

	"golang.org/x/sys/unix"
)

func (s *status) ofPath(path string, flags int) error {
	var raw unix.Stat_t
	err := unix.Fstatat(unix.AT_FDCWD, path, &raw, flags)
	s.setFrom(&raw, raw.Btim)
	return err
}

func (s *status) ofDescriptor(fd int) error {
	var raw unix.Stat_t
	err := unix.Fstat(fd, &raw)
	s.setFrom(&raw, raw.Btim)
	return err
}

// syncFile also flushes the drive's own cache, which fsync on macOS does not. Some file systems cannot.
func syncFile(fd int) error {
	const fullSync = 51 // F_FULLFSYNC
	if runtime.GOOS == "darwin" {
		if _, err := unix.FcntlInt(uintptr(fd), fullSync, 0); err == nil {
			return nil
		}
	}
	return unix.Fsync(fd)
}

func syncData(fd int) error                { return syncFile(fd) }
func cloneFile(_, _ int) error             { return unix.ENOSYS }
func fragmentSize(s *unix.Statfs_t) uint64 { return widen(s.Bsize) }
func systemConstants() []constant          { return nil }
