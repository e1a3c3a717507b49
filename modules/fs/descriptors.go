package fs

// Opens, syncs, truncates and closes descriptors.

import (
	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/host/errcode"
)

func openPath(path string, flags int, mode uint32) (int, error) {
	return unix.Open(path, flags|unix.O_CLOEXEC, mode)
}

func open(c *call) {
	path, flags, mode := c.path(c.arg(0), "path"), c.flags(c.arg(1), unix.O_RDONLY), c.modeOr(c.arg(2), "mode", 0o666)
	open := c.owned.open
	if c.rt.Options.KeepDescriptors && c.style != promiseStyle { // a FileHandle closes with its worker in any case
		open = openPath
	}
	var fd int
	c.syscall("open", func() (err error) {
		fd, err = open(path, flags, mode)
		return err
	}, func() goja.Value { return engine.Int(fd) }, path)
}

func closeFile(c *call) { c.onDescriptor("close", c.owned.close) }
func fsync(c *call)     { c.onDescriptor("fsync", syncFile) }
func fdatasync(c *call) { c.onDescriptor("fdatasync", syncData) }

func (c *call) onDescriptor(name string, work func(fd int) error) {
	fd := c.fd(c.arg(0))
	c.syscall(name, func() error { return work(fd) }, nil)
}

func (c *call) truncatedLength() int64 {
	if goja.IsUndefined(c.arg(1)) {
		return 0
	}
	return max(c.rt.Errors.CheckInteger(c.arg(1), "len", -errcode.MaxSafeInteger, errcode.MaxSafeInteger), 0)
}

func ftruncate(c *call) {
	fd, length := c.fd(c.arg(0)), c.truncatedLength()
	c.syscall("ftruncate", func() error { return unix.Ftruncate(fd, length) }, nil)
}
