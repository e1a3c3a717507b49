package main

// Opens the writers that the trace flags ask for.

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"minijs/host"
	"minijs/host/trace"
)

// traceFlags are --trace, --trace-out, --trace-in, --why and --why-alive.
type traceFlags struct {
	toStderr, whyAlive bool
	filter             trace.Filter
	files              []string
	stored             string
	why                uint64
}

func (f *traceFlags) setFilter(value string) (err error) {
	f.toStderr = true
	f.filter, err = trace.ParseFilter(value)
	return err
}

// open returns a session with the given writers and those that the flags ask
// for, or nil when there is nothing to record.
func (f *traceFlags) open(writers []trace.Writer) (*trace.Session, error) {
	files, hasTextFile, err := f.createFiles()
	if err != nil {
		return nil, err
	}
	writers = append(writers, files...)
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

func (f *traceFlags) createFiles() (writers []trace.Writer, hasText bool, err error) {
	for _, path := range f.files {
		extension := strings.ToLower(filepath.Ext(path))
		newWriter := f.writerFor(extension)
		if newWriter == nil {
			return nil, false, fmt.Errorf("--trace-out=%s: the name must end in .txt, .jsonl, .json or .html", path)
		}
		file, err := os.Create(path)
		if err != nil {
			return nil, false, fmt.Errorf("cannot write the trace: %w", err)
		}
		writers = append(writers, newWriter(file))
		hasText = hasText || extension == ".txt"
	}
	return writers, hasText, nil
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
