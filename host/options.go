package host

// What an embedder or the command line may set.

import (
	"io"

	"github.com/dop251/goja"

	"minijs/host/loader"
	"minijs/host/trace"
	"minijs/libuv"
)

// Options configure a Runtime.
type Options struct {
	// Modules are the built-ins, usually modules.All().
	Modules []*Module
	// Args is process.argv after the executable. ExecArgs is process.execArgv.
	Args, ExecArgs []string
	// ChildArgs are the flags for the processes that --test and --watch start.
	ChildArgs []string
	// Flags holds, by name, the values of the flags that built-in JavaScript reads.
	Flags map[string][]string
	// Env backs process.env. When nil, it is the process's environment.
	Env Environment
	// ThreadID is 0 on the main thread, and a worker's number in a worker.
	ThreadID int
	// KeepDescriptors leaves what fs.open gave a worker open when the worker ends.
	KeepDescriptors bool
	// Loader holds the flags that affect module loading.
	Loader loader.Options
	// UnhandledRejections is the --unhandled-rejections mode. Empty means "throw".
	UnhandledRejections string
	// Warnings holds the flags that affect process.emitWarning.
	Warnings WarningOptions
	// Network holds the flags that affect http, net and dns.
	Network NetworkOptions

	// Stdout and Stderr, when set, take the script's output in place of the
	// process's descriptors 1 and 2.
	Stdout, Stderr io.Writer
	// OnFatal, when set, receives an uncaught exception instead of Stderr.
	OnFatal func(thrown goja.Value)
	// ApplyFlags, when set, lets a worker have flags of its own. It reads
	// options.ExecArgs and nodeOptions into the rest of options, and into entry.
	ApplyFlags func(options *Options, entry *Entry, nodeOptions string) error
	// EnvironmentFlags, when set, lists the flags that NODE_OPTIONS may hold.
	EnvironmentFlags func() []string
	// Title, when set, is process.title.
	Title string
	// Trace, when set, records the run. Workers share it.
	Trace *trace.Session
	// Clock, when set, replaces the system's clock behind timers.
	Clock libuv.Clock
	// Director, when set, decides all that timing would.
	Director Director
}

// ForWorker returns the options that a worker inherits. It gets a copy of Env.
func (o Options) ForWorker(threadID int) Options {
	o.ThreadID, o.Env = threadID, NewEnvironment(o.Env.Pairs())
	o.Args, o.OnFatal, o.Clock = nil, nil, nil
	if o.Director != nil {
		o.Director = o.Director.ForWorker()
		o.Clock = o.Director
	}
	return o
}

// NetworkOptions mirror Node's flags of the same names. Zero values mean Node's defaults.
type NetworkOptions struct {
	InsecureHTTPParser, UseEnvProxy, NoFamilyAutoselection bool
	MaxHTTPHeaderSize                                      int
	// AttemptTimeout is --network-family-autoselection-attempt-timeout, in milliseconds.
	AttemptTimeout int
	DNSResultOrder string
}

// WarningOptions mirror Node's flags of the same names.
type WarningOptions struct {
	NoWarnings, TraceWarnings                                             bool
	NoDeprecation, TraceDeprecation, ThrowDeprecation, PendingDeprecation bool
	// Disabled lists codes and types that are not printed.
	Disabled []string
	// RedirectTo is a file that takes warnings in place of stderr.
	RedirectTo string
}
