package main

// CPU profiles.

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/pprof"
	"time"

	"github.com/dop251/goja"
)

// profileFlags are --cpu-prof, which samples the script, and --go-prof, which
// samples minijs itself. Both write pprof's format.
type profileFlags struct {
	script       bool
	folder, name string
	goPath       string
}

func (f profileFlags) on() bool { return f.script || f.goPath != "" }

func (f profileFlags) start() (stop func(), err error) {
	switch {
	case f.script && f.goPath != "":
		return nil, errors.New("either --cpu-prof or --go-prof can be used, not both")
	case f.script:
		name := fmt.Sprintf("CPU.%s.%d.pprof", time.Now().Format("20060102.150405"), os.Getpid())
		return profileTo(filepath.Join(f.folder, cmp.Or(f.name, name)), goja.StartProfile, goja.StopProfile)
	case f.goPath != "":
		return profileTo(f.goPath, pprof.StartCPUProfile, pprof.StopCPUProfile)
	}
	return func() {}, nil
}

func profileTo(path string, start func(io.Writer) error, stop func()) (func(), error) {
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // Create reports any failure
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot write the profile: %w", err)
	}
	return func() {
		stop()
		_ = file.Close()
	}, start(file)
}
