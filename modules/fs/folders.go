package fs

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/libuv"
)

func mkdir(c *call) {
	path, recursive, mode := c.path(c.arg(0), "path"), false, uint32(0o777)
	if settings := c.arg(1); goja.IsNumber(settings) || goja.IsString(settings) {
		mode = c.mode(settings, "mode")
	} else {
		recursive = c.boolean(property(settings, "recursive"), "options.recursive")
		mode = c.modeOr(property(settings, "mode"), "options.mode", mode)
	}
	if !recursive {
		c.syscall("mkdir", func() error { return unix.Mkdir(path, mode) }, nil, path)
		return
	}
	c.makeFolders([]string{path}, mode, true)
}

// makeFolders makes the last of paths, and then each that it is the parent of.
// While climbing, it looks for a parent that exists. The call's result is the first folder made.
func (c *call) makeFolders(paths []string, mode uint32, climbing bool) {
	if len(paths) == 0 {
		return
	}
	path, rest := paths[len(paths)-1], paths[:len(paths)-1]
	c.trip("mkdir", func() error { return unix.Mkdir(path, mode) }, func(err error) {
		slash := strings.LastIndex(strings.TrimRight(path, "/"), "/")
		switch {
		case err == nil:
			if c.result == nil {
				c.result = engine.String(path)
			}
			c.makeFolders(rest, mode, false)
		case errors.Is(err, unix.ENOENT) && slash > 0 && climbing:
			c.makeFolders(append(paths, path[:slash]), mode, true)
		default:
			var existing status
			c.trip("stat", func() error { return existing.ofPath(path, 0) }, func(missing error) {
				if missing == nil && existing.kind() == unix.S_IFDIR {
					c.makeFolders(rest, mode, false)
				} else {
					c.failed(err, "mkdir", paths[0])
				}
			})
		}
	})
}

func mkdtemp(c *call) {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	encoding, prefix := c.options(c.arg(1)).encoding, c.path(c.arg(0), "prefix")
	if strings.HasSuffix(prefix, "X") && !c.warnedOfTemplate {
		c.warnedOfTemplate = true
		c.rt.Warn("mkdtemp() templates ending with X are not portable. For details see: https://nodejs.org/api/fs.html", "Warning", "")
	}
	var path string
	c.syscall("mkdtemp", func() error {
		for {
			var suffix [6]byte
			for i := range suffix {
				suffix[i] = letters[rand.N(len(letters))]
			}
			path = prefix + string(suffix[:])
			if err := unix.Mkdir(path, 0o700); !errors.Is(err, unix.EEXIST) {
				return err
			}
		}
	}, func() goja.Value { return c.name(path, encoding) }, prefix+"XXXXXX")
}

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
			if err == nil {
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
			c.syscall("rmdir", func() error { return how.remove(path) }, nil, path)
		default:
			c.failed(unix.ENOTDIR, "rmdir", path)
		}
	})
}
