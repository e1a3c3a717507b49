// Package folders gives names to the events of a system such as kqueue, which
// says only that an open file changed. To a folder, that means that its list of
// entries did, so each file in it has a watch too. The package makes no system
// call of kqueue's, so that it can be tested anywhere.
package folders

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"
)

// A Change is what inotify would have reported.
type Change struct {
	// Name is empty for the watched path itself.
	Name    string
	Renamed bool
}

// Watches are the watches of one event source.
type Watches struct {
	// Open and Close start and end one of the system's nameless watches.
	Open  func(path string) (id int, err error)
	Close func(id int)

	folders map[int]*folder
	files   map[int]owner
}

type folder struct {
	path    string
	entries map[string]entry
}

type entry struct {
	info fs.FileInfo
	id   int // or unwatched
}

const unwatched = -1

type owner struct {
	folderID int
	name     string
}

// Add watches a file, or a folder and the files in it.
func (w *Watches) Add(path string) (id int, err error) {
	if id, err = w.Open(path); err != nil {
		return 0, err
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return id, nil
	}
	if w.folders == nil {
		w.folders, w.files = map[int]*folder{}, map[int]owner{}
	}
	absolute, err := filepath.Abs(path) // the working directory may change
	if w.folders[id] = (&folder{absolute, map[string]entry{}}); err == nil {
		_, err = w.rescan(id)
	}
	if err != nil {
		w.Remove(id)
	}
	return id, err
}

// Remove ends a watch that Add began.
func (w *Watches) Remove(id int) {
	if watched := w.folders[id]; watched != nil {
		for name := range watched.entries {
			w.drop(watched, name)
		}
		delete(w.folders, id)
	}
	w.Close(id)
}

// Explain turns one of the system's events into changes for the watch that Add
// returned. moved means that the file itself was renamed or deleted.
func (w *Watches) Explain(id int, moved bool) (watchID int, changes []Change) {
	if file, inFolder := w.files[id]; inFolder && !moved {
		return file.folderID, []Change{{Name: file.name}}
	} else if inFolder {
		id, moved = file.folderID, false
	}
	if w.folders[id] != nil {
		changes, _ = w.rescan(id) // a new file without a watch is still seen to come and go
		if !moved {
			return id, changes
		}
	}
	return id, append(changes, Change{Renamed: moved})
}

// rescan compares a folder with how it was. Its error is that descriptors ran out.
func (w *Watches) rescan(id int) (changes []Change, err error) {
	watched, present := w.folders[id], map[string]fs.FileInfo{}
	listing, err := os.ReadDir(watched.path)
	if outOfDescriptors(err) {
		return nil, err
	}
	for _, each := range listing {
		if info, err := each.Info(); err == nil {
			present[each.Name()] = info
		}
	}
	for _, name := range slices.Sorted(maps.Keys(watched.entries)) {
		if info, stays := present[name]; !stays {
			w.drop(watched, name)
			changes = append(changes, Change{name, true})
		} else if !os.SameFile(info, watched.entries[name].info) {
			w.drop(watched, name) // replaced, as by an editor that saves safely
		}
	}
	err = nil
	for _, name := range slices.Sorted(maps.Keys(present)) {
		if _, known := watched.entries[name]; !known {
			if failure := w.adopt(id, name, present[name]); outOfDescriptors(failure) {
				err = failure
			}
			// Writes may have come before the watch.
			if changes = append(changes, Change{name, true}); present[name].Mode().IsRegular() && present[name].Size() > 0 {
				changes = append(changes, Change{name, false})
			}
		}
	}
	return changes, err
}

// adopt opens only regular files: opening a pipe or a device can have effects.
func (w *Watches) adopt(folderID int, name string, info fs.FileInfo) error {
	watched := w.folders[folderID]
	watched.entries[name] = entry{info, unwatched}
	if !info.Mode().IsRegular() {
		return nil
	}
	id, err := w.Open(filepath.Join(watched.path, name))
	if err == nil {
		watched.entries[name], w.files[id] = entry{info, id}, owner{folderID, name}
	}
	return err
}

func (w *Watches) drop(watched *folder, name string) {
	if id := watched.entries[name].id; id != unwatched {
		delete(w.files, id)
		w.Close(id)
	}
	delete(watched.entries, name)
}

func outOfDescriptors(err error) bool {
	return errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE)
}
