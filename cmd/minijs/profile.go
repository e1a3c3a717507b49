package main

// CPU profiles.

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/pprof"
	"strings"
	"time"

	"github.com/dop251/goja"
	"github.com/google/pprof/profile"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

// profileFlags are --cpu-prof, which samples the script, and --go-prof, which
// samples minijs itself. Both write pprof's format, but for a name that ends in .cpuprofile.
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
		sampler := &scriptSampler{write: (*profile.Profile).Write}
		if strings.EqualFold(filepath.Ext(f.name), ".cpuprofile") {
			sampler.write = writeCPUProfile
		}
		return profileTo(filepath.Join(f.folder, cmp.Or(f.name, name)), sampler.start, sampler.stop)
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

// scriptSampler runs goja's profiler, and corrects its times on their way out.
type scriptSampler struct {
	raw   bytes.Buffer
	out   io.Writer
	write func(*profile.Profile, io.Writer) error
}

func (s *scriptSampler) start(out io.Writer) error {
	s.out = out
	return goja.StartProfile(&s.raw)
}

func (s *scriptSampler) stop() {
	goja.StopProfile()
	sampled, err := profile.Parse(&s.raw)
	if err == nil {
		weighSamples(sampled)
		err = s.write(sampled, s.out)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "minijs: cannot write the profile:", err)
	}
}

// weighSamples gives each stack the time that its samples stand for. goja
// records only how long after the tick each was taken. That is next to nothing
// in JavaScript, where a sample stands for one period. In a long native call,
// it is all of the call but the part before the tick: half a period on average.
func weighSamples(sampled *profile.Profile) {
	for _, sample := range sampled.Sample {
		periods, waited := sample.Value[0]*sampled.Period, sample.Value[1]
		sample.Value[1] = max(periods, waited+periods/2)
	}
}

// markIdleTime runs an empty function after each poll. goja charges a wait to the
// next instruction that runs, which would otherwise be the first of a callback.
func markIdleTime(rt *host.Runtime) {
	idle, err := rt.VM.RunScript("node:idle", `({ '(idle)'() {} })['(idle)']`)
	engine.Check(err)
	rt.Loop.Hooks = rt.Loop.Hooks.And(&libuv.Hooks{PollEnd: func(libuv.Woken) { rt.Call(idle, nil) }})
}
