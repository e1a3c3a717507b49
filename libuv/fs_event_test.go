package libuv_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"minijs/libuv"
)

func TestWatchersOfOneFileEachHearOfAChange(t *testing.T) {
	loop, err := libuv.NewLoop(nil)
	if err != nil {
		t.Fatal(err)
	}
	defer loop.Close()
	path := filepath.Join(t.TempDir(), "file")
	if _, err := libuv.NewFSEvent(loop, path, nil); !errors.Is(err, os.ErrNotExist) {
		t.Fatalf("watching a missing file: %v", err)
	}
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	var heard []libuv.FileChange
	var watchers [3]*libuv.FSEvent
	for i := range watchers {
		watchers[i], err = libuv.NewFSEvent(loop, path, func(change libuv.FileChange) {
			heard = append(heard, change)
			watchers[i].Close(nil)
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	watchers[1].Close(nil)
	if err := os.Chmod(path, 0o400); err != nil {
		t.Fatal(err)
	}
	loop.Run()
	if want := []libuv.FileChange{{Name: "file"}, {Name: "file"}}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}
