package fs

// Reads and sets a file's status: stat, access, mode, owner and times.

import (
	"errors"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

func access(c *call) {
	path, mode := c.path(c.arg(0), "path"), c.smallMode(c.arg(1))
	c.syscall("access", func() error { return unix.Access(path, mode) }, nil, path)
}

// exists never fails: a bad argument names no file.
func exists(c *call) {
	answer := func(found bool) {
		c.result = engine.Bool(found)
		c.callbackArgs = []goja.Value{c.result}
	}
	var path string
	if thrown := c.rt.Try(func() { path = c.path(c.arg(0), "path") }); thrown != nil {
		if c.style == syncStyle && property(thrown.Value(), "code").String() == "ERR_INVALID_ARG_TYPE" {
			c.rt.Deprecate("Passing invalid argument types to fs.existsSync is deprecated", "DEP0187")
		}
		answer(false)
		return
	}
	c.trip("access", func() error { return unix.Access(path, unix.F_OK) }, func(err error) { answer(err == nil) })
}

func stat(c *call)  { c.statPath("stat", 0) }
func lstat(c *call) { c.statPath("lstat", unix.AT_SYMLINK_NOFOLLOW) }

func (c *call) statPath(name string, flags int) {
	path, bigint := c.path(c.arg(0), "path"), property(c.arg(1), "bigint").ToBoolean()
	mayBeMissing := property(c.arg(1), "throwIfNoEntry").StrictEquals(engine.Bool(false)) && (c.style == syncStyle || flags == 0)
	var found status
	c.trip(name, func() error { return found.ofPath(path, flags) }, func(err error) {
		if mayBeMissing && (errors.Is(err, unix.ENOENT) || errors.Is(err, unix.ENOTDIR)) {
			return
		}
		if !c.failed(err, name, path) {
			c.result = c.newStats(&found, bigint)
		}
	})
}

func fstat(c *call) {
	fd, bigint := c.fd(c.arg(0)), property(c.arg(1), "bigint").ToBoolean()
	var found status
	c.syscall("fstat", func() error { return found.ofDescriptor(fd) }, func() goja.Value { return c.newStats(&found, bigint) })
}

func statfs(c *call) {
	path, bigint := c.path(c.arg(0), "path"), property(c.arg(1), "bigint").ToBoolean()
	var found unix.Statfs_t
	c.syscall("statfs", func() error { return unix.Statfs(path, &found) },
		func() goja.Value { return c.newStatFs(&found, bigint) }, path)
}

func chmod(c *call) {
	path, mode := c.path(c.arg(0), "path"), c.mode(c.arg(1), "mode")
	c.syscall("chmod", func() error { return unix.Chmod(path, mode) }, nil, path)
}

func fchmod(c *call) {
	fd, mode := c.fd(c.arg(0)), c.mode(c.arg(1), "mode")
	c.syscall("fchmod", func() error { return unix.Fchmod(fd, mode) }, nil)
}

func chown(c *call)  { c.chownPath("chown", unix.Chown) }
func lchown(c *call) { c.chownPath("lchown", unix.Lchown) }

func (c *call) chownPath(name string, change func(path string, uid, gid int) error) {
	path := c.path(c.arg(0), "path")
	uid, gid := c.owner()
	c.syscall(name, func() error { return change(path, uid, gid) }, nil, path)
}

func fchown(c *call) {
	fd := c.fd(c.arg(0))
	uid, gid := c.owner()
	c.syscall("fchown", func() error { return unix.Fchown(fd, uid, gid) }, nil)
}

func utimes(c *call)  { c.touchPath("utime", unix.Utimes) }
func lutimes(c *call) { c.touchPath("lutime", unix.Lutimes) }

func (c *call) touchPath(name string, change func(path string, times []unix.Timeval) error) {
	path, times := c.path(c.arg(0), "path"), c.times("time", "time")
	c.syscall(name, func() error { return change(path, times) }, nil, path)
}

func futimes(c *call) {
	fd, times := c.fd(c.arg(0)), c.times("atime", "mtime")
	c.syscall("futime", func() error {
		// On Linux, Futimes goes by way of /proc and so reports a bad descriptor as ENOENT.
		if _, err := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0); err != nil {
			return err
		}
		return unix.Futimes(fd, times)
	}, nil)
}
