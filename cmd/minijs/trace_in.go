package main

// --trace-in, which reads a stored trace in place of running a script.

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"minijs/host/trace"
)

func (f *traceFlags) setWhy(value string) (err error) {
	if f.why, err = strconv.ParseUint(strings.TrimPrefix(value, "#"), 10, 64); err != nil || f.why == 0 {
		return fmt.Errorf("must be the number of a callback, not %q", value)
	}
	return nil
}

func (f *traceFlags) readsStored() bool { return f.stored != "" || f.why != 0 }

// checkStored refuses flags that would have no effect on a stored trace.
func (c *command) checkStored() error {
	switch f := &c.tracing; {
	case f.stored == "":
		return errors.New("--why needs --trace-in=FILE, a trace that --trace-out=FILE.jsonl has stored")
	case len(c.options.Args) > 0 || len(c.options.ExecArgs) > 0 || c.comparing.on() || c.schedule != nil || c.browser || f.whyAlive || c.profile.on():
		return errors.New("--trace-in runs no script, and goes only with --trace, --trace-out and --why")
	}
	return nil
}

// readStored writes what the flags ask for. Its text goes to stdout, since no script has that.
func (c *command) readStored() (status int, err error) {
	if err := c.checkStored(); err != nil {
		return exitBadArguments, err
	}
	f := &c.tracing
	file, err := os.Open(f.stored)
	if err != nil {
		return exitBadArguments, fmt.Errorf("cannot read the trace: %w", err)
	}
	defer file.Close()
	if f.why == 0 || f.toStderr || len(f.files) > 0 {
		if status, err = f.convert(file); err == nil && f.why != 0 {
			_, err = file.Seek(0, 0)
		}
	}
	if err == nil && f.why != 0 {
		err = f.explain(file)
	}
	if err != nil && status != exitBadArguments {
		return 1, fmt.Errorf("--trace-in=%s: %w", f.stored, err)
	}
	return status, err
}

func (f *traceFlags) convert(file *os.File) (status int, err error) {
	stored, err := trace.OpenStored(file)
	if err != nil {
		return 1, err
	}
	input, _ := file.Stat()
	for _, path := range f.files {
		if output, err := os.Stat(path); err == nil && os.SameFile(input, output) {
			return exitBadArguments, fmt.Errorf("--trace-out=%s would overwrite the trace that is being read", path)
		}
	}
	writers, hasText, err := f.createFiles()
	if err != nil {
		return exitBadArguments, err
	}
	stdout := bufio.NewWriter(os.Stdout)
	if !hasText && (f.toStderr || len(writers) == 0) {
		writers = append(writers, trace.NewText(stdout, trace.TextOptions{Filter: f.filter, Colour: wantsColour(unix.Stdout), Transcript: f.filter.ShowsAll()}))
	}
	if err := errors.Join(stored.Replay(writers...), stdout.Flush()); err != nil {
		return 1, err
	}
	if !stored.Ended {
		fmt.Fprintf(os.Stderr, "minijs: %s is cut off before the program's exit, so this is only what came before\n", f.stored)
	}
	return 0, nil
}

func (f *traceFlags) explain(file *os.File) error {
	stored, err := trace.OpenStored(file)
	if err != nil {
		return err
	}
	answer, err := stored.Why(f.why, file)
	fmt.Print(answer)
	return err
}
