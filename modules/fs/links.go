package fs

// Names and links: rename, link, unlink and realpath.

import (
	"os"
	"path/filepath"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
	"minijs/libuv"
)

func rename(c *call) {
	from, to := c.path(c.arg(0), "oldPath"), c.path(c.arg(1), "newPath")
	c.syscall("rename", func() error { return unix.Rename(from, to) }, nil, from, to)
}

func link(c *call) {
	from, to := c.path(c.arg(0), "existingPath"), c.path(c.arg(1), "newPath")
	c.syscall("link", func() error { return unix.Link(from, to) }, nil, from, to)
}

func symlink(c *call) {
	if kind := c.arg(2); !engine.IsNullish(kind) { // which only Windows heeds
		kinds := c.rt.Array(engine.String("dir"), engine.String("file"), engine.String("junction"), goja.Null(), goja.Undefined())
		c.rt.CallMethod(c.rt.Require("internal/validators"), "validateOneOf", kind, engine.String("type"), kinds)
	}
	target, path := c.path(c.arg(0), "target"), c.path(c.arg(1), "path")
	c.syscall("symlink", func() error { return unix.Symlink(target, path) }, nil, target, path)
}

func unlink(c *call) {
	path := c.path(c.arg(0), "path")
	c.syscall("unlink", func() error { return unix.Unlink(path) }, nil, path)
}

func readlink(c *call) { c.findName("readlink", os.Readlink) }

// nativeRealpath is realpath(3), in which ".." follows the links before it.
func nativeRealpath(c *call) {
	c.findName("realpath", func(path string) (string, error) {
		if path == "" {
			return "", unix.ENOENT
		}
		if !filepath.IsAbs(path) {
			cwd, err := unix.Getwd()
			if err != nil {
				return "", err
			}
			path = cwd + "/" + path
		}
		return followLinks(path)
	})
}

func (c *call) findName(syscall string, find func(path string) (string, error)) {
	encoding, path := c.options(c.arg(1)).encoding, c.path(c.arg(0), "path")
	var found string
	c.syscall(syscall, func() (err error) {
		found, err = find(path)
		return err
	}, func() goja.Value { return c.name(found, encoding) }, path)
}

func followLinks(path string) (string, error) {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil && libuv.ErrnoOf(err) == libuv.UNKNOWN {
		err = unix.ELOOP // the one failure that EvalSymlinks words itself
	}
	return resolved, err
}
