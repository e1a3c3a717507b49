package main

// Runs a program: finds its entry and wires up its Runtime.

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"minijs/conformance/explore"
	"minijs/host"
	"minijs/host/engine"
	"minijs/host/trace"
	"minijs/modules"
	"minijs/modules/browser"
	"minijs/modules/repl"
	"minijs/modules/watch"
)

// runScript runs the program, and returns its exit status.
func (c *command) runScript() (status int, err error) {
	if err := c.findEntry(); err != nil {
		return 1, err
	}
	rt, err := c.newRuntime()
	if err != nil {
		return exitBadArguments, err
	}
	manageMemory(cmp.Or(c.heapLimitMB, defaultHeapLimitMB))
	stopProfile, err := c.profile.start()
	if err != nil {
		return exitBadArguments, err
	}
	run := func() int {
		defer stopProfile()
		if c.replay != nil {
			defer c.replay.End()
		}
		status := rt.RunFunc(func() { c.start(rt) })
		if status != 0 {
			for _, addon := range rt.Loader.RefusedAddons() {
				fmt.Fprintf(os.Stderr, "minijs: this may be the cause: minijs cannot load the native addon %s\n", addon)
			}
		}
		return status
	}
	if rt.Options.Trace == nil && !c.profile.on() {
		return run(), nil
	}
	return runRecorded(rt, run)
}

// findEntry settles where the program comes from: a flag, a file, stdin or a REPL.
func (c *command) findEntry() error {
	switch {
	case c.has("test") || c.watches():
	case c.hasSource:
		c.entry.Name = "[eval]"
	case c.entry.Path != "":
		c.options.Args[0], _ = filepath.Abs(c.entry.Path)
		c.interactive = false
	case c.interactive || len(c.options.Args) == 0 && !c.check && term.IsTerminal(unix.Stdin):
		if c.browser {
			return errors.New("--browser has no REPL: give it a script")
		}
		c.interactive = true
	default:
		source, err := io.ReadAll(os.Stdin)
		if err != nil {
			return fmt.Errorf("cannot read the script from stdin: %w", err)
		}
		c.entry.Name, c.entry.Source = "[stdin]", string(source)
	}
	return nil
}

func (c *command) newRuntime() (rt *host.Runtime, err error) {
	c.readWarningEnvironment()
	if c.supervises() {
		c.handDown()
	} else {
		c.warnOfInertSettings()
	}
	if c.options.Loader.OnRead = watch.Reporter(); c.options.Loader.OnRead != nil {
		for _, file := range c.envFiles {
			path, _ := filepath.Abs(file.path)
			c.options.Loader.OnRead(path)
		}
	}
	c.options.Modules, c.options.ApplyFlags = modules.All(), applyWorkerFlags
	c.options.EnvironmentFlags = environmentFlags
	if c.exposeGC {
		c.options.Modules = append(c.options.Modules, &host.Module{Name: "gc", Private: true, Start: (*host.Runtime).ExposeGC})
	}
	if c.has("stack-trace-limit") {
		c.options.Modules = append(c.options.Modules, &host.Module{Name: "stack-trace-limit", Private: true, Start: limitStackTraces})
	}
	if c.profile.script {
		c.options.Modules = append(c.options.Modules, &host.Module{Name: "idle", Private: true, Start: markIdleTime})
	}
	var observers []trace.Writer
	var director *explore.Director
	if c.schedule != nil {
		director = explore.NewDirector(c.schedule)
		c.options.Clock, observers = director, append(observers, director)
	}
	if c.options.Trace, err = c.tracing.open(observers); err != nil {
		return nil, err
	}
	if c.replay = c.newReplay(); c.replay != nil {
		if err := c.replay.Direct(&c.options); err != nil {
			return nil, err
		}
	}
	if c.options.Trace != nil {
		c.options.Trace.Profiled = c.profile.script
	}
	if c.browser {
		browser.Configure(&c.options)
	}
	if rt, err = host.New(c.options); err == nil && director != nil {
		director.Attach(rt)
	}
	return rt, err
}

func limitStackTraces(rt *host.Runtime) {
	if given := rt.Options.Flags["stack-trace-limit"]; given != nil {
		engine.Set(rt.VM.Get("Error").ToObject(rt.VM), "stackTraceLimit", engine.String(given[len(given)-1]).ToNumber())
	}
}

// start is what runs before the loop.
func (c *command) start(rt *host.Runtime) {
	switch {
	case c.has("test") || c.watches():
		c.startSupervisor(rt)
	case c.check:
		rt.Loader.Check(c.entry)
	case !c.interactive:
		rt.Loader.Run(c.entry)
	default:
		if c.hasSource {
			rt.Loader.Run(c.entry)
		}
		repl.Start(rt)
	}
}
