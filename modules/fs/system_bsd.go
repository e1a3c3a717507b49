//go:build darwin || freebsd

package fs

// What differs on macOS and FreeBSD.

import "golang.org/x/sys/unix"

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

func syncData(fd int) error                { return unix.Fsync(fd) }
func cloneFile(_, _ int) error             { return unix.ENOSYS }
func fragmentSize(s *unix.Statfs_t) uint64 { return widen(s.Bsize) }
func systemConstants() []constant          { return nil }
