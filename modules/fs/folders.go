package fs

// mkdir and mkdtemp.

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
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
