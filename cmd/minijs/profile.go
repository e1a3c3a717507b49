package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/dop251/goja"
)

// profileFlags are --cpu-prof and where it writes.
type profileFlags struct {
	on           bool
	folder, name string
}

// start begins to sample JavaScript stacks. stop writes them in pprof's format.
func (f profileFlags) start() (stop func(), err error) {
	if !f.on {
		return func() {}, nil
	}
	name := fmt.Sprintf("CPU.%s.%d.pprof", time.Now().Format("20060102.150405"), os.Getpid())
	path := filepath.Join(f.folder, cmp.Or(f.name, name))
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // Create reports any failure
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot write the profile: %w", err)
	}
	return func() {
		goja.StopProfile()
		_ = file.Close()
	}, goja.StartProfile(file)
}
