package fs

// rm and rmdir.

import (
	"errors"
	"math"
	"os"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/libuv"
)

// removal holds the options of rm and rmdir.
type removal struct {
	force, recursive bool
	retries          int64
	retryDelay       time.Duration
}

func (c *call) removal() removal {
	r := removal{retryDelay: 100 * time.Millisecond}
	if goja.IsUndefined(c.arg(1)) {
		return r
	}
	settings, checks := c.rt.Errors.CheckObject(c.arg(1), "options"), c.rt.Errors
	r.recursive = c.boolean(property(settings, "recursive"), "options.recursive")
	r.force = c.boolean(property(settings, "force"), "options.force")
	if delay := settings.Get("retryDelay"); delay != nil {
		r.retryDelay = time.Duration(checks.CheckInteger(delay, "options.retryDelay", 0, math.MaxInt32)) * time.Millisecond
	}
	if retries := settings.Get("maxRetries"); retries != nil {
		r.retries = checks.CheckInteger(retries, "options.maxRetries", 0, math.MaxUint32)
	}
	return r
}

// remove deletes path and all within it, waiting longer before each new try.
func (r removal) remove(path string) error {
	for try := int64(1); ; try++ {
		err := os.RemoveAll(path)
		switch unix.Errno(-libuv.ErrnoOf(err)) {
		case unix.EBUSY, unix.EMFILE, unix.ENFILE, unix.ENOTEMPTY, unix.EPERM:
			if try <= r.retries {
				time.Sleep(time.Duration(try) * r.retryDelay)
				continue
			}
		}
		return err
	}
}

func rm(c *call) {
	path, how := c.path(c.arg(0), "path"), c.removal()
	var found status
	look := func() error { return found.ofPath(path, unix.AT_SYMLINK_NOFOLLOW) }
	// Node looks twice: once to check the options, and once to remove.
	removeIfThere := func() {
		c.trip("lstat", look, func(err error) {
			if err == nil && found.kind() == unix.S_IFDIR {
				c.removeFolder(path, "rm", how)
			} else if err == nil {
				c.syscall("rm", func() error { return how.remove(path) }, nil, path)
			}
		})
	}
	c.trip("lstat", look, func(err error) {
		switch {
		case how.force && (errors.Is(err, unix.ENOENT) || errors.Is(err, unix.ENOTDIR)):
			removeIfThere()
		case c.failed(err, "lstat", path):
		case found.kind() == unix.S_IFDIR && !how.recursive:
			c.failure = c.rt.CallMethod(c.rt.Require("fs/errors.js"), "isDirectoryError", engine.String("rm"), engine.String(path))
		default:
			removeIfThere()
		}
	})
}

func rmdir(c *call) {
	path, how := c.path(c.arg(0), "path"), c.removal()
	if !how.recursive {
		c.syscall("rmdir", func() error { return unix.Rmdir(path) }, nil, path)
		return
	}
	c.rt.Deprecate("In future versions of Node.js, fs.rmdir(path, { recursive: true }) will be removed. "+
		"Use fs.rm(path, { recursive: true }) instead", "DEP0147")
	var found status
	c.trip("lstat", func() error { return found.ofPath(path, unix.AT_SYMLINK_NOFOLLOW) }, func(err error) {
		switch {
		case c.failed(err, "lstat", path):
		case found.kind() == unix.S_IFDIR:
			c.removeFolder(path, "rmdir", how)
		default:
			c.failed(unix.ENOTDIR, "rmdir", path)
		}
	})
}

// removeFolder takes a tree apart in Node's steps. Only the last step reports: it
// removes whatever the others have left, with the retries that were asked for.
func (c *call) removeFolder(path, syscall string, how removal) {
	finish := func() { c.syscall(syscall, func() error { return how.remove(path) }, nil, path) }
	if c.style == syncStyle {
		finish()
		return
	}
	c.emptyIfKept(path, finish)
}

// emptyIfKept tries to remove a folder. If it stays, its entries are removed side
// by side, each by a call of its own, and then the next step follows.
func (c *call) emptyIfKept(path string, then func()) {
	c.trip("rmdir", func() error { return unix.Rmdir(path) }, func(err error) {
		if err == nil {
			return
		}
		if !errors.Is(err, unix.ENOTEMPTY) {
			then()
			return
		}
		var entries []os.DirEntry
		c.trip("scandir", func() (err error) {
			entries, err = os.ReadDir(path)
			return err
		}, func(error) {
			then()
			for _, e := range entries {
				c.fork(func(part *call) { part.removeEntry(path + "/" + e.Name()) })
			}
		})
	})
}

func (c *call) removeEntry(path string) {
	var found status
	ignore := func(error) {}
	c.trip("lstat", func() error { return found.ofPath(path, unix.AT_SYMLINK_NOFOLLOW) }, func(error) {
		if found.kind() == unix.S_IFDIR {
			c.emptyIfKept(path, func() { c.trip("rmdir", func() error { return unix.Rmdir(path) }, ignore) })
		} else {
			c.trip("unlink", func() error { return unix.Unlink(path) }, ignore)
		}
	})
}
