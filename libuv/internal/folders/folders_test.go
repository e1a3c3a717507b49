package folders

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

// A bench stands in for kqueue over a real folder. The test says when an event comes.
type bench struct {
	Watches
	t     *testing.T
	root  string
	open  map[int]string
	limit int
}

func newBench(t *testing.T, files ...string) *bench {
	b := &bench{t: t, root: t.TempDir(), open: map[int]string{}, limit: 100}
	b.Open = func(path string) (int, error) {
		for id := range b.limit { // the lowest free one, as with descriptors
			if _, taken := b.open[id]; !taken {
				b.open[id] = path
				return id, nil
			}
		}
		return 0, syscall.EMFILE
	}
	b.Close = func(id int) { delete(b.open, id) }
	for _, name := range files {
		b.write(name, "")
	}
	return b
}

func (b *bench) path(name string) string { return filepath.Join(b.root, name) }

func (b *bench) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) write(name, text string) { b.must(os.WriteFile(b.path(name), []byte(text), 0o600)) }

// expect sends an event for the watch on name, and checks what the first watch is told.
func (b *bench) expect(name string, moved bool, want ...Change) {
	b.t.Helper()
	for id, path := range b.open {
		if path == b.path(name) {
			if watchID, got := b.Explain(id, moved); watchID != 0 || !slices.Equal(got, want) {
				b.t.Errorf("an event on %q gave %v for watch %d, want %v", name, got, watchID, want)
			}
			return
		}
	}
	b.t.Errorf("%q has no watch", name)
}

func TestAFolderReportsItsEntriesByName(t *testing.T) {
	b := newBench(t, "old")
	id, err := b.Add(b.root)
	b.must(err)
	b.expect("old", false, Change{"old", false})

	b.write("new", "text")
	b.expect("", false, Change{"new", true}, Change{"new", false})
	b.expect("new", false, Change{"new", false})

	b.must(os.Rename(b.path("old"), b.path("moved")))
	b.expect("old", true, Change{"old", true}, Change{"moved", true})
	b.expect("", false)
	b.expect("moved", false, Change{"moved", false})

	b.must(os.Rename(b.path("moved"), b.path("new")))
	b.expect("", false, Change{"moved", true}, Change{"new", true})
	b.expect("new", false, Change{"new", false})

	b.must(syscall.Mkfifo(b.path("pipe"), 0o600))
	b.expect("", false, Change{"pipe", true})
	if len(b.open) != 2 {
		t.Errorf("watches are open on %v", b.open)
	}

	b.must(os.RemoveAll(b.root))
	b.expect("", true, Change{"new", true}, Change{"pipe", true}, Change{"", true})
	if b.Remove(id); len(b.open) > 0 {
		t.Errorf("watches are left on %v", b.open)
	}
}

func TestAFileReportsItself(t *testing.T) {
	b := newBench(t, "file")
	_, err := b.Add(b.path("file"))
	b.must(err)
	b.expect("file", false, Change{})
	b.expect("file", true, Change{Renamed: true})
}

func TestAFolderThatCannotBeWatchedWholeIsAnError(t *testing.T) {
	b := newBench(t, "a", "b", "c")
	b.limit = 3
	if _, err := b.Add(b.root); !errors.Is(err, syscall.EMFILE) || len(b.open) > 0 {
		t.Errorf("got %v, with watches left on %v", err, b.open)
	}
}
