package main

// --test and --watch, under which the program runs in child processes.

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/modules/test"
	"minijs/modules/watch"
)

// supervisorFlags are read by node:test and the watcher, which pass on what their children need.
func (c *command) supervisorFlags() []flag {
	own := func(name string, takes valueRule, check func(string) error) flag {
		return flag{name: name, takes: takes, supervisor: true, set: c.keep(name, check)}
	}
	var word string
	var number int
	isolation := own("test-isolation", needsValue, oneOf(&word, "process", "none"))
	return []flag{
		{name: "test", perRun: true, supervisor: true, set: c.keep("test", ignore)},
		own("test-concurrency", needsValue, positive(&number)),
		own("test-force-exit", noValue, ignore),
		own("test-global-setup", needsValue, ignore),
		isolation,
		{name: "experimental-test-isolation", takes: needsValue, supervisor: true, set: isolation.set},
		own("test-name-pattern", needsValue, ignore),
		own("test-only", noValue, ignore),
		own("test-reporter", needsValue, ignore),
		own("test-reporter-destination", needsValue, ignore),
		own("test-shard", needsValue, checkShard),
		own("test-skip-pattern", needsValue, ignore),
		own("test-timeout", needsValue, natural(&number)),
		{name: "test-update-snapshots", set: c.keep("test-update-snapshots", ignore)},
		{name: "experimental-test-module-mocks", set: c.keep("experimental-test-module-mocks", ignore)},
		{name: "watch", perRun: true, supervisor: true, set: c.keep("watch", ignore)},
		{name: "watch-path", takes: needsValue, perRun: true, supervisor: true, set: c.keep("watch-path", ignore)},
		own("watch-preserve-output", noValue, ignore),
		own("watch-kill-signal", needsValue, checkSignal),
	}
}

// keep checks a flag's value, and leaves it where built-in JavaScript can read it.
func (c *command) keep(name string, check func(string) error) func(string) error {
	return func(value string) error {
		if c.options.Flags == nil {
			c.options.Flags = map[string][]string{}
		}
		c.options.Flags[name] = append(c.options.Flags[name], value)
		return check(value)
	}
}

func (c *command) has(name string) bool { return len(c.options.Flags[name]) > 0 }

func checkShard(value string) error {
	var index, total int
	if _, err := fmt.Sscanf(value+"\n", "%d/%d\n", &index, &total); err != nil || index < 1 || index > total {
		return fmt.Errorf("must be INDEX/TOTAL, such as 1/3, not %q", value)
	}
	return nil
}

func checkSignal(name string) error {
	if unix.SignalNum(name) == 0 {
		return fmt.Errorf("must be a signal, such as SIGINT, not %q", name)
	}
	return nil
}

func (c *command) watches() bool { return c.has("watch") || c.has("watch-path") }

// supervises reports whether the user's code runs only in child processes.
func (c *command) supervises() bool {
	isolation := c.options.Flags["test-isolation"]
	return c.watches() || c.has("test") && (isolation == nil || isolation[len(isolation)-1] == "process")
}

func (c *command) checkSupervisorFlags() error {
	reporters, destinations := len(c.options.Flags["test-reporter"]), len(c.options.Flags["test-reporter-destination"])
	switch {
	case reporters != destinations && (reporters != 1 || destinations != 0):
		return errors.New("each --test-reporter needs a --test-reporter-destination")
	case !c.has("test") && !c.watches():
		return nil
	case c.hasSource || c.check || c.interactive:
		return errors.New("--test and --watch do not go with --eval, --check or --interactive")
	case c.has("test") && (c.browser || c.has("watch-path")):
		return errors.New("--test does not go with --browser or --watch-path")
	case c.watches() && (c.has("test-force-exit") || c.comparing.on()):
		return errors.New("--watch never ends, so it does not go with --test-force-exit or with flags that compare runs")
	case !c.has("test") && c.entry.Path == "":
		return errors.New("--watch requires specifying a file")
	}
	return nil
}

// handDown moves what should observe the user's code from a supervisor to its children.
func (c *command) handDown() {
	c.options.ChildArgs = append(c.options.ChildArgs, c.observerArgs...)
	c.tracing, c.profile.script, c.browser = traceFlags{}, false, false
	if !c.has("test") {
		// A watched script may be a test file, which reads the rest itself.
		for name, values := range c.options.Flags {
			for _, value := range values {
				if strings.HasPrefix(name, "test-") {
					c.options.ChildArgs = append(c.options.ChildArgs, strings.TrimSuffix("--"+name+"="+value, "="))
				}
			}
		}
	}
}

// isObserver picks the flags of minijs's own that a supervisor hands down.
func isObserver(name string) bool {
	return strings.HasPrefix(name, "trace") || strings.HasPrefix(name, "why") || name == "browser"
}

func (c *command) startSupervisor(rt *host.Runtime) {
	if c.has("test") {
		rt.Loader.Preload()
		test.Start(rt)
	} else {
		watch.Start(rt)
	}
}
