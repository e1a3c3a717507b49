package fs

// What differs on Linux.

import (
	"errors"

	"golang.org/x/sys/unix"
)

func (s *status) ofPath(path string, flags int) error { return s.at(unix.AT_FDCWD, path, flags) }
func (s *status) ofDescriptor(fd int) error           { return s.at(fd, "", unix.AT_EMPTY_PATH) }

// at uses statx, the only call that tells the time of birth.
func (s *status) at(fd int, path string, flags int) error {
	var raw unix.Statx_t
	err := unix.Statx(fd, path, flags, unix.STATX_BASIC_STATS|unix.STATX_BTIME, &raw)
	// Old kernels lack it, and some sandboxes forbid it.
	if errors.Is(err, unix.ENOSYS) || errors.Is(err, unix.EPERM) {
		var plain unix.Stat_t
		err = unix.Fstatat(fd, path, &plain, flags)
		s.setFrom(&plain, plain.Ctim)
		return err
	}
	*s = status{
		dev: unix.Mkdev(raw.Dev_major, raw.Dev_minor), rdev: unix.Mkdev(raw.Rdev_major, raw.Rdev_minor),
		mode: widen(raw.Mode), nlink: widen(raw.Nlink), uid: widen(raw.Uid), gid: widen(raw.Gid),
		blksize: widen(raw.Blksize), ino: raw.Ino, size: raw.Size, blocks: raw.Blocks,
	}
	for i, time := range [...]unix.StatxTimestamp{raw.Atime, raw.Mtime, raw.Ctime, raw.Btime} {
		s.times[i] = timestamp{time.Sec, int64(time.Nsec)}
	}
	return err
}

func syncFile(fd int) error                { return unix.Fsync(fd) }
func syncData(fd int) error                { return unix.Fdatasync(fd) }
func cloneFile(target, source int) error   { return unix.IoctlFileClone(target, source) }
func fragmentSize(s *unix.Statfs_t) uint64 { return widen(s.Frsize) }

func systemConstants() []constant {
	return []constant{{"O_DSYNC", unix.O_DSYNC}, {"O_NOATIME", unix.O_NOATIME}, {"O_DIRECT", unix.O_DIRECT}}
}
