package main

// The table of flags.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minijs/conformance/explore"
	"minijs/conformance/races"
	"minijs/host"
)

// A command is what the command line asks for.
type command struct {
	options host.Options
	entry   host.Entry
	// hasSource says that -e or -p gave the program.
	hasSource bool

	help, version, check, interactive bool
	exposeGC, v8Options, browser      bool
	heapLimitMB                       int
	profile                           profileFlags
	comparing                         compareFlags
	// token is --schedule's. One of --explore's is parsed into schedule.
	token    string
	replay   *races.Replay
	schedule explore.Schedule
	tracing  traceFlags
	envFiles []envFile
	// packageScript is the name given to --run.
	packageScript string
	// observerArgs are the words of the flags that isObserver picks.
	observerArgs []string
	// inert holds a warning for each flag that has no effect.
	inert []string
}

// A flag is one option of the command line.
type flag struct {
	name, short string
	takes       valueRule
	// perRun flags make no sense in NODE_OPTIONS, which child processes inherit.
	perRun bool
	// ours marks flags that node lacks. They stay out of process.execArgv, which
	// forked children inherit.
	ours bool
	// supervisor flags are not passed on by --test and --watch.
	supervisor bool
	set        func(value string) error
}

type valueRule int

const (
	noValue       valueRule = iota
	needsValue              // --flag=value or --flag value
	optionalValue           // only --flag=value
)

func (c *command) flags() []flag {
	o, warnings := &c.options, &c.options.Warnings
	return slices.Concat([]flag{
		{name: "help", short: "h", perRun: true, set: turnOn(&c.help)},
		{name: "version", short: "v", perRun: true, set: turnOn(&c.version)},
		{name: "eval", short: "e", perRun: true, takes: needsValue, set: func(source string) error {
			c.entry.Source, c.hasSource = source, true
			return nil
		}},
		{name: "print", short: "p", perRun: true, set: turnOn(&c.entry.Print)},
		{name: "check", short: "c", perRun: true, set: turnOn(&c.check)},
		{name: "interactive", short: "i", perRun: true, set: turnOn(&c.interactive)},
		{name: "trace", ours: true, takes: optionalValue, set: c.tracing.setFilter},
		{name: "trace-out", ours: true, takes: needsValue, set: addTo(&c.tracing.files)},
		{name: "trace-in", ours: true, takes: needsValue, set: store(&c.tracing.stored)},
		{name: "why", ours: true, takes: needsValue, set: c.tracing.setWhy},
		{name: "why-alive", ours: true, set: turnOn(&c.tracing.whyAlive)},
		{name: "browser", ours: true, perRun: true, set: turnOn(&c.browser)},
		{name: "diff", ours: true, set: turnOn(&c.comparing.diff)},
		{name: "node", ours: true, takes: needsValue, set: c.comparing.addNode},
		{name: "order", ours: true, set: turnOn(&c.comparing.order)},
		{name: "stderr", ours: true, set: turnOn(&c.comparing.stderr)},
		{name: "client", ours: true, takes: needsValue, set: store(&c.comparing.client)},
		{name: "json", ours: true, set: turnOn(&c.comparing.json)},
		{name: "explore", ours: true, set: turnOn(&c.comparing.explore)},
		{name: "runs", ours: true, takes: needsValue, set: positive(&c.comparing.runs)},
		{name: "timeout", ours: true, takes: needsValue, set: seconds(&c.comparing.timeout)},
		{name: "stdin", ours: true, takes: needsValue, set: store(&c.comparing.stdinPath)},
		{name: "input-type", takes: needsValue, set: oneOf(&c.entry.InputType, "commonjs", "module", "commonjs-typescript", "module-typescript")},
		{name: "require", short: "r", takes: needsValue, set: addTo(&o.Loader.Require)},
		{name: "import", takes: needsValue, set: addTo(&o.Loader.Import)},
		{name: "conditions", short: "C", takes: needsValue, set: addTo(&o.Loader.Conditions)},
		{name: "preserve-symlinks", set: turnOn(&o.Loader.PreserveSymlinks)},
		{name: "preserve-symlinks-main", set: turnOn(&o.Loader.PreserveSymlinksMain)},
		{name: "env-file", perRun: true, takes: needsValue, set: c.addEnvFile(false)},
		{name: "env-file-if-exists", perRun: true, takes: needsValue, set: c.addEnvFile(true)},
		{name: "unhandled-rejections", takes: needsValue,
			set: oneOf(&o.UnhandledRejections, "throw", "strict", "warn", "warn-with-error-code", "none")},
		{name: "no-warnings", set: turnOn(&warnings.NoWarnings)},
		{name: "trace-warnings", set: turnOn(&warnings.TraceWarnings)},
		{name: "no-deprecation", set: turnOn(&warnings.NoDeprecation)},
		{name: "trace-deprecation", set: turnOn(&warnings.TraceDeprecation)},
		{name: "throw-deprecation", set: turnOn(&warnings.ThrowDeprecation)},
		{name: "pending-deprecation", set: turnOn(&warnings.PendingDeprecation)},
		{name: "disable-warning", takes: needsValue, set: addTo(&warnings.Disabled)},
		{name: "redirect-warnings", takes: needsValue, set: store(&warnings.RedirectTo)},
		{name: "max-old-space-size", takes: needsValue, set: positive(&c.heapLimitMB)},
		{name: "title", takes: needsValue, set: store(&o.Title)},
		{name: "max-http-header-size", takes: needsValue, set: positive(&o.Network.MaxHTTPHeaderSize)},
		{name: "insecure-http-parser", set: turnOn(&o.Network.InsecureHTTPParser)},
		{name: "use-env-proxy", set: turnOn(&o.Network.UseEnvProxy)},
		{name: "no-network-family-autoselection", set: turnOn(&o.Network.NoFamilyAutoselection)},
		{name: "network-family-autoselection-attempt-timeout", takes: needsValue, set: positive(&o.Network.AttemptTimeout)},
		{name: "dns-result-order", takes: needsValue, set: oneOf(&o.Network.DNSResultOrder, "verbatim", "ipv4first", "ipv6first")},
		{name: "expose-gc", set: turnOn(&c.exposeGC)},
		{name: "cpu-prof", set: turnOn(&c.profile.script)},
		{name: "cpu-prof-dir", takes: needsValue, set: store(&c.profile.folder)},
		{name: "cpu-prof-name", takes: needsValue, set: store(&c.profile.name)},
		{name: "go-prof", ours: true, takes: needsValue, set: store(&c.profile.goPath)},
		{name: "enable-source-maps", set: turnOn(&o.Loader.SourceMaps)},
		// Launchers such as gulp's ask this, to tell the runtime's flags from their own.
		{name: "v8-options", perRun: true, set: turnOn(&c.v8Options)},
		{name: "run", perRun: true, takes: needsValue, set: store(&c.packageScript)},
		{name: "stack-trace-limit", takes: needsValue, set: c.keep("stack-trace-limit", natural(new(int)))},
		{name: "loader", takes: needsValue, set: c.keep("loader", turnOn(&o.Loader.ImportEntry))},
		{name: "experimental-loader", takes: needsValue, set: c.keep("loader", turnOn(&o.Loader.ImportEntry))},
		{name: "experimental-import-meta-resolve", set: turnOn(&o.Loader.ResolveFromParent)},
		{name: "no-experimental-require-module", set: turnOn(&o.Loader.NoRequireModule)},
		{name: "no-experimental-detect-module", set: turnOn(&o.Loader.NoDetectModule)},
		{name: "no-experimental-strip-types", set: turnOn(&o.Loader.NoStripTypes)},
		{name: "no-strip-types", set: turnOn(&o.Loader.NoStripTypes)},
		{name: "no-require-module", set: turnOn(&o.Loader.NoRequireModule)},
		// These undo an earlier flag, as from NODE_OPTIONS.
		{name: "warnings", set: turnOff(&warnings.NoWarnings)},
		{name: "deprecation", set: turnOff(&warnings.NoDeprecation)},
		{name: "no-enable-source-maps", set: turnOff(&o.Loader.SourceMaps)},
		{name: "strip-types", set: turnOff(&o.Loader.NoStripTypes)},
		{name: "experimental-strip-types", set: turnOff(&o.Loader.NoStripTypes)},
		{name: "require-module", set: turnOff(&o.Loader.NoRequireModule)},
		{name: "experimental-require-module", set: turnOff(&o.Loader.NoRequireModule)},
		{name: "experimental-detect-module", set: turnOff(&o.Loader.NoDetectModule)},
	}, c.supervisorFlags(), c.raceFlags(), c.nodeFlags())
}

func (c *command) addEnvFile(optional bool) func(string) error {
	return func(path string) error {
		c.envFiles = append(c.envFiles, envFile{path, optional})
		return nil
	}
}

func ignore(string) error { return nil }

func turnOn(target *bool) func(string) error  { return turn(target, true) }
func turnOff(target *bool) func(string) error { return turn(target, false) }

func turn(target *bool, on bool) func(string) error {
	return func(string) error {
		*target = on
		return nil
	}
}

func store(target *string) func(string) error {
	return func(value string) error {
		*target = value
		return nil
	}
}

func addTo(target *[]string) func(string) error {
	return func(value string) error {
		*target = append(*target, value)
		return nil
	}
}

func oneOf(target *string, choices ...string) func(string) error {
	return func(value string) error {
		if !slices.Contains(choices, value) {
			return fmt.Errorf("must be one of: %s", strings.Join(choices, ", "))
		}
		*target = value
		return nil
	}
}

func positive(target *int) func(string) error {
	return func(value string) (err error) {
		if *target, err = strconv.Atoi(value); err != nil || *target < 1 {
			return fmt.Errorf("must be a whole number above 0, not %q", value)
		}
		return nil
	}
}

func natural(target *int) func(string) error {
	return func(value string) (err error) {
		if *target, err = strconv.Atoi(value); err != nil || *target < 0 {
			return fmt.Errorf("must be a whole number, not %q", value)
		}
		return nil
	}
}

// environmentFlags lists the flags that NODE_OPTIONS may hold.
func environmentFlags() (names []string) {
	for _, f := range new(command).flags() {
		if f.perRun || f.ours {
			continue
		}
		if names = append(names, "--"+f.name); f.short != "" {
			names = append(names, "-"+f.short)
		}
	}
	return names
}
