package libuv

// Watches files and folders.

import (
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// A FileChange is something that happened to a watched file, or in a watched folder.
type FileChange struct {
	// Name is the entry concerned, or the last part of the watched path.
	Name string
	// Renamed means that a name came or went, rather than that a file was altered.
	Renamed bool
}

// An FSEvent reports changes to one file or folder, in the poll phase.
type FSEvent struct {
	Handle
	name     string
	callback func(FileChange)
}

// A fileEventSource is the one descriptor through which all of a loop's FSEvents
// hear from the system, which allows a user few of them.
type fileEventSource struct {
	watcher
	watches *fileWatches
	// listeners are keyed by the system's id of a watch. Paths to one file may share it.
	listeners map[int][]*FSEvent
}

// NewFSEvent starts watching path. It is active until closed.
func NewFSEvent(l *Loop, path string, callback func(FileChange)) (*FSEvent, error) {
	source, err := l.fileEventSource()
	if err != nil {
		return nil, err
	}
	id, err := source.watches.add(path)
	if err != nil {
		l.dropIdleFileEventSource()
		return nil, err
	}
	e := &FSEvent{name: filepath.Base(path), callback: callback}
	source.listeners[id] = append(source.listeners[id], e)
	e.init(l, func() {
		// A copy, because deliver may be walking the list.
		source.listeners[id] = slices.DeleteFunc(slices.Clone(source.listeners[id]), func(other *FSEvent) bool { return other == e })
		if len(source.listeners[id]) == 0 {
			delete(source.listeners, id)
			source.watches.remove(id)
			l.dropIdleFileEventSource()
		}
	})
	e.setActive(true)
	return e, nil
}

func (l *Loop) fileEventSource() (*fileEventSource, error) {
	if l.fileEvents != nil {
		return l.fileEvents, nil
	}
	watches, err := openFileWatches()
	if err != nil {
		return nil, err
	}
	source := &fileEventSource{watches: watches, listeners: map[int][]*FSEvent{}}
	source.watcher = watcher{fd: watches.fd, callback: func(readiness) { watches.read(source.deliver) }}
	if err := l.watch(&source.watcher, readable); err != nil {
		_ = unix.Close(watches.fd)
		return nil, err
	}
	l.fileEvents = source
	return source, nil
}

func (l *Loop) dropIdleFileEventSource() {
	if source := l.fileEvents; len(source.listeners) == 0 {
		l.forget(&source.watcher)
		_ = unix.Close(source.fd)
		l.fileEvents = nil
	}
}

func (s *fileEventSource) deliver(id int, change FileChange) {
	for _, e := range s.listeners[id] {
		named := change
		if named.Name == "" {
			named.Name = e.name
		}
		if !e.closing {
			e.callback(named)
		}
	}
}
