package fs

// readdir and opendir.

import (
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

// An entry is a name that a listing found.
type entry struct {
	fs.DirEntry
	// folder is where it lies, and within is that folder's path from the root of the listing.
	folder, within string
}

// A lister reads a folder and, if recursive, those within it.
type lister struct {
	recursive, followLinks, newestFirst bool
	// waiting are the folders not yet read.
	waiting []entry
	// current is the folder being read, and file its descriptor.
	current entry
	file    *os.File
}

func newLister(path string, recursive bool) *lister {
	return &lister{recursive: recursive, waiting: []entry{{folder: path}}}
}

func (l *lister) openNext() (err error) {
	if last := len(l.waiting) - 1; l.newestFirst {
		l.current, l.waiting = l.waiting[last], l.waiting[:last]
	} else {
		l.current, l.waiting = l.waiting[0], l.waiting[1:]
	}
	l.file, err = openFile(l.current.folder, unix.O_RDONLY|unix.O_DIRECTORY, 0)
	return err
}

func (l *lister) close() error {
	file := l.file
	if l.file = nil; file == nil {
		return nil
	}
	return file.Close()
}

// everything, as a limit, asks for a whole folder, sorted.
const everything = -1

func (l *lister) hasMore() bool { return l.file != nil || len(l.waiting) > 0 }

// read returns up to limit entries of the current folder, or else of the next.
func (l *lister) read(limit int) ([]entry, error) {
	if l.file == nil {
		if err := l.openNext(); err != nil {
			return nil, err
		}
	}
	found, err := l.file.ReadDir(limit)
	if limit == everything || err != nil {
		_ = l.close()
		slices.SortFunc(found, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return l.note(found), nil
}

// next is read, but it returns no entries only at the end of the last folder.
func (l *lister) next(limit int) (entries []entry, err error) {
	for len(entries) == 0 && err == nil && l.hasMore() {
		entries, err = l.read(limit)
	}
	return entries, err
}

// note places what was found in the current folder, and queues its folders.
func (l *lister) note(found []fs.DirEntry) []entry {
	entries := make([]entry, len(found))
	for i, child := range found {
		entries[i] = entry{child, l.current.folder, l.current.within}
		if !l.recursive {
			continue
		}
		path := filepath.Join(l.current.folder, child.Name())
		var target status
		if child.IsDir() || l.followLinks && child.Type() == fs.ModeSymlink && target.ofPath(path, 0) == nil && target.kind() == unix.S_IFDIR {
			l.waiting = append(l.waiting, entry{folder: path, within: l.current.within + child.Name() + "/"})
		}
	}
	return entries
}

func readdir(c *call) {
	options, path := c.options(c.arg(1)), c.path(c.arg(0), "path")
	withTypes, recursive := options.get("withFileTypes").ToBoolean(), options.get("recursive")
	l := newLister(path, !goja.IsNull(recursive) && c.boolean(recursive, "options.recursive"))
	// Node's promise version walks in its own order, and follows fewer links.
	l.newestFirst, l.followLinks = c.style == promiseStyle, c.style != promiseStyle || !withTypes
	var all []entry
	var readFolder func()
	readFolder = func() {
		c.trip("scandir", func() error {
			entries, err := l.read(everything)
			all = append(all, entries...)
			return err
		}, func(err error) {
			switch {
			case c.failed(err, "scandir", l.current.folder):
			case l.hasMore():
				readFolder()
			default:
				c.result = c.present(all, options.encoding, withTypes)
			}
		})
	}
	readFolder()
}

func (f *fileSystem) present(entries []entry, encoding string, withTypes bool) goja.Value {
	values := make([]goja.Value, len(entries))
	for i, e := range entries {
		if withTypes {
			values[i] = f.newDirent(f.name(e.Name(), encoding), direntType(e.Type()), engine.String(e.folder))
		} else {
			values[i] = f.name(e.within+e.Name(), encoding)
		}
	}
	return f.rt.Array(values...)
}

// opendir gives a Dir, whose JavaScript reads in batches and never has two calls
// under way at once.
func opendir(c *call) {
	path, options := c.path(c.arg(0), "path"), c.options(c.arg(1))
	batch := 32
	if settings, ok := options.given.(*goja.Object); ok && settings.Get("bufferSize") != nil {
		batch = int(c.rt.Errors.CheckInteger(settings.Get("bufferSize"), "options.bufferSize", 1, math.MaxUint32))
	}
	l, given := newLister(path, options.get("recursive").ToBoolean()), c.arg(0)
	if isURL(given) {
		given = engine.String(path)
	}
	readBatch := func(c *call) {
		var entries []entry
		c.syscall("readdir", func() (err error) {
			entries, err = l.next(batch)
			return err
		}, func() goja.Value { return c.present(entries, options.encoding, true) }, path)
	}
	closeFolder := func(c *call) { c.syscall("closedir", l.close, nil) }
	c.syscall("opendir", l.openNext, func() goja.Value {
		handle := c.rt.VM.NewObject()
		for _, op := range []operation{{"read", 0, readBatch}, {"close", 0, closeFolder}} {
			engine.Set(handle, op.name, c.function(op, callbackStyle))
			engine.Set(handle, op.name+"Sync", c.function(op, syncStyle))
		}
		return c.rt.Construct(c.rt.Require("fs/dir.js").Get("Dir"), handle, given)
	}, path)
}
