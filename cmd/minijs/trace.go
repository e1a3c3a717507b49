package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"minijs/host"
	"minijs/host/trace"
	"minijs/libuv"
)

// traceFlags are --trace, --trace-out and --why-alive.
type traceFlags struct {
	toStderr, whyAlive bool
	filter             trace.Filter
	files              []string
}

func (f *traceFlags) setFilter(value string) (err error) {
	f.toStderr = true
	f.filter, err = trace.ParseFilter(value)
	return err
}

// open returns a session with the given writers and those that the flags ask
// for, or nil when there is nothing to record.
func (f *traceFlags) open(writers []trace.Writer) (*trace.Session, error) {
	hasTextFile := false
	for _, path := range f.files {
		extension := strings.ToLower(filepath.Ext(path))
		newWriter := f.writerFor(extension)
		if newWriter == nil {
			return nil, fmt.Errorf("--trace-out=%s: the name must end in .txt, .jsonl, .json or .html", path)
		}
		file, err := os.Create(path)
		if err != nil {
			return nil, fmt.Errorf("cannot write the trace: %w", err)
		}
		writers = append(writers, newWriter(file))
		hasTextFile = hasTextFile || extension == ".txt"
	}
	if f.toStderr && !hasTextFile { // with a text file, --trace only filters it
		writers = append(writers, trace.NewText(host.Descriptor(unix.Stderr), trace.TextOptions{
			Filter: f.filter,
			Colour: wantsColour(unix.Stderr),
			Shared: [3]bool{1: sameFile(os.Stdout, os.Stderr), 2: true},
		}))
	}
	if len(writers) == 0 && !f.whyAlive {
		return nil, nil
	}
	session := trace.NewSession(writers...)
	session.WhyAlive = f.whyAlive
	return session, nil
}

func (f *traceFlags) writerFor(extension string) func(io.WriteCloser) trace.Writer {
	switch extension {
	case ".txt":
		return func(file io.WriteCloser) trace.Writer { return trace.NewTextFile(file, f.filter) }
	case ".jsonl":
		return trace.NewJSONL
	case ".json":
		return trace.NewChrome
	case ".html":
		return trace.NewPage
	}
	return nil
}

func wantsColour(fd int) bool {
	return term.IsTerminal(fd) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func sameFile(a, b *os.File) bool {
	first, _ := a.Stat()
	second, _ := b.Stat()
	return os.SameFile(first, second)
}

// stopPatience is how long a script gets to stop. One that is inside a blocking
// system call never will.
const stopPatience = 2 * time.Second

// runRecorded calls run, and completes the trace and the profile even when a
// signal ends it.
func runRecorded(rt *host.Runtime, run func() int) (int, error) {
	session := cmp.Or(rt.Options.Trace, trace.NewSession())
	var fatal atomic.Int32
	for _, signal := range [...]syscall.Signal{unix.SIGINT, unix.SIGTERM, unix.SIGHUP} {
		libuv.SetSignalFallback(signal, func() {
			fatal.Store(int32(signal))
			status, reason := 128+int(signal), "it received "+unix.SignalName(signal)
			rt.StopWith(status, reason)
			time.AfterFunc(stopPatience, func() {
				_ = session.Abandon(status, reason+" during a blocking call")
				libuv.DieBySignal(signal)
			})
		})
	}
	status := run()
	err := session.Close()
	if signal := fatal.Load(); signal != 0 {
		libuv.DieBySignal(syscall.Signal(signal))
	}
	if err != nil {
		return max(status, 1), err
	}
	return status, nil
}
