package fs

import (
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

// maxLinks ends a circle that only appears once ".." is resolved as text.
const maxLinks = 255

// A pathWalk resolves a path with a trip for each part of it, and two more for each link.
type pathWalk struct {
	*call
	encoding string
	// plain holds the paths known not to be links, and targets the links already read.
	plain    map[string]bool
	targets  map[string]string
	followed int
	// found is the latest status seen.
	found status
}

// realpath resolves ".." as text first, and its error names the part that is missing.
func realpath(c *call) {
	given := c.arg(0)
	if _, isBytes := engine.ViewBytes(given); !isBytes && !isURL(given) {
		given = given.ToString()
	}
	encoding, path := c.options(c.arg(1)).encoding, c.path(given, "path")
	if !filepath.IsAbs(path) {
		path = c.rt.CallMethod(c.rt.Require("process"), "cwd").String() + "/" + path
	}
	w := &pathWalk{call: c, encoding: encoding, plain: map[string]bool{}, targets: map[string]string{}}
	w.advance("/", filepath.Clean(path)[1:])
}

// advance resolves rest, which lies within the resolved folder.
func (w *pathWalk) advance(folder, rest string) {
	name, after, _ := strings.Cut(rest, "/")
	part, kind := filepath.Join(folder, name), w.found.kind()
	switch {
	// /dev/stdin can lead to a pipe or socket, whose name is in no folder.
	case rest == "", w.plain[part] && (kind == unix.S_IFIFO || kind == unix.S_IFSOCK):
		w.result = w.name(filepath.Join(folder, rest), w.encoding)
	case w.plain[part]:
		w.advance(part, after)
	default:
		w.look("lstat", part, func() error { return w.found.ofPath(part, unix.AT_SYMLINK_NOFOLLOW) }, func() {
			if w.found.kind() == unix.S_IFLNK {
				w.follow(part, after)
			} else {
				w.plain[part] = true
				w.advance(part, after)
			}
		})
	}
}

// follow starts again from the root, with a link's target in place of the link.
func (w *pathWalk) follow(link, rest string) {
	target, isKnown := w.targets[link]
	restart := func() {
		if w.targets[link] = target; !filepath.IsAbs(target) {
			target = filepath.Dir(link) + "/" + target
		}
		w.advance("/", filepath.Join(target, rest)[1:])
	}
	switch w.followed++; {
	case w.followed > maxLinks:
		w.failed(unix.ELOOP, "stat", link)
	case isKnown:
		restart()
	default:
		w.look("stat", link, func() error { return w.found.ofPath(link, 0) }, func() {
			w.look("readlink", link, func() (err error) {
				target, err = os.Readlink(link)
				return err
			}, restart)
		})
	}
}

// look is a trip whose failure ends the walk.
func (w *pathWalk) look(syscall, path string, work func() error, then func()) {
	w.trip(syscall, work, func(err error) {
		if !w.failed(err, syscall, path) {
			then()
		}
	})
}
