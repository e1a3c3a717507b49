// Command minijs runs JavaScript with callbacks in Node's order.
package main

import (
	_ "embed"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"minijs/conformance/explore"
	"minijs/host"
	"minijs/host/trace"
	"minijs/libuv"
	"minijs/modules"
)

// exitBadArguments is node's status for a command line that it cannot follow.
const exitBadArguments = 9

//go:embed help.txt
var help string

func main() {
	libuv.UseDefaultSignalActions()
	status, err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "minijs:", err)
	}
	os.Exit(status)
}

func run(args []string) (status int, err error) {
	c, err := parse(args, os.Getenv("NODE_OPTIONS"))
	if err != nil {
		return exitBadArguments, err
	}
	switch {
	case c.help:
		fmt.Print(help)
		return 0, nil
	case c.version:
		fmt.Printf("minijs v%s (Node.js v%s)\n", host.Version, host.NodeVersion)
		return 0, nil
	case c.comparing.diff, c.comparing.explore:
		return c.compare()
	}
	return c.runScript()
}

func (c *command) runScript() (status int, err error) {
	c.readWarningEnvironment()
	switch {
	case c.hasSource:
		c.entry.Name = "[eval]"
	case c.entry.Path != "":
		c.options.Args[0], _ = filepath.Abs(c.entry.Path)
	default:
		source, err := io.ReadAll(os.Stdin)
		if err != nil {
			return 1, fmt.Errorf("cannot read the script from stdin: %w", err)
		}
		c.entry.Name, c.entry.Source = "[stdin]", string(source)
	}
	c.options.Modules, c.options.ApplyFlags = modules.All(), applyWorkerFlags
	var observers []trace.Writer
	var director *explore.Director
	if c.schedule != nil {
		director = explore.NewDirector(c.schedule)
		c.options.Clock, observers = director, append(observers, director)
	}
	if c.options.Trace, err = c.tracing.open(observers); err != nil {
		return exitBadArguments, err
	}
	rt, err := host.New(c.options)
	if err != nil {
		return 1, err
	}
	if director != nil {
		director.Attach(rt)
	}
	if c.options.Trace != nil {
		return runTraced(rt, func() int { return rt.Run(c.entry) })
	}
	return rt.Run(c.entry), nil
}

// readWarningEnvironment applies the variables that stand for warning flags.
func (c *command) readWarningEnvironment() {
	w := &c.options.Warnings
	w.NoWarnings = w.NoWarnings || os.Getenv("NODE_NO_WARNINGS") == "1"
	w.PendingDeprecation = w.PendingDeprecation || os.Getenv("NODE_PENDING_DEPRECATION") == "1"
	if w.RedirectTo == "" {
		w.RedirectTo = os.Getenv("NODE_REDIRECT_WARNINGS")
	}
}
