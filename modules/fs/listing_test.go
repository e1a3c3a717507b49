package fs

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestListingsOfRandomTreesAreComplete(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10 {
		root := t.TempDir()
		for range 20 {
			path := root
			for range 1 + random.IntN(4) {
				path += "/" + []string{"a", "b c", "é", ".d"}[random.IntN(4)]
			}
			if err := os.MkdirAll(path, 0o777); err != nil {
				t.Fatal(err)
			}
		}
		var want []string
		if err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if within, ok := strings.CutPrefix(path, root+"/"); ok {
				want = append(want, within)
			}
			return err
		}); err != nil {
			t.Fatal(err)
		}
		slices.Sort(want)
		for _, limit := range []int{everything, 1, 3} {
			if got := listAll(t, root, limit, random.IntN(2) == 0); !slices.Equal(got, want) {
				t.Errorf("in batches of %d: got %q, want %q", limit, got, want)
			}
		}
	}
}

func listAll(t *testing.T, root string, limit int, newestFirst bool) (paths []string) {
	l := newLister(root, true)
	l.newestFirst = newestFirst
	for {
		entries, err := l.next(limit)
		if err != nil {
			t.Fatal(err)
		}
		if len(entries) == 0 {
			slices.Sort(paths)
			return paths
		}
		for _, e := range entries {
			paths = append(paths, e.within+e.Name())
		}
	}
}
