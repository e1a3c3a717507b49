package workerthreads

// A new worker's options and entry.

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

// readSettings turns the settings of a thread into those of its Runtime. They
// are { path }, { url } or { source, name }, and any of: the arrays argv,
// execArgv and env ("NAME=value"), shareEnv and keepDescriptors.
func (r *realm) readSettings(settings *goja.Object, threadID int) (host.Options, host.Entry) {
	text := func(name string) string {
		if value := engine.Get(settings, name); goja.IsString(value) {
			return value.String()
		}
		return ""
	}
	list := func(name string) ([]string, bool) {
		if array, ok := settings.Get(name).(*goja.Object); ok {
			return engine.Strings(array), true
		}
		return nil, false
	}
	inherited := r.rt.Options
	options, entry := inherited.ForWorker(threadID), host.Entry{Path: text("path"), URL: text("url"), Source: text("source"), Name: text("name")}
	options.Args, _ = list("argv")
	// A worker that closes its descriptors makes those beneath it close theirs.
	options.KeepDescriptors = engine.Get(settings, "keepDescriptors").ToBoolean() && (inherited.ThreadID == 0 || inherited.KeepDescriptors)
	if pairs, ok := list("env"); ok {
		options.Env = host.NewEnvironment(pairs)
	} else if engine.Get(settings, "shareEnv").ToBoolean() {
		options.Env = inherited.Env
	}

	execArgs, ownFlags := list("execArgv")
	if ownFlags {
		options.ExecArgs = execArgs
	}
	nodeOptions, _ := options.Env.Lookup("NODE_OPTIONS")
	if inheritedOptions, _ := inherited.Env.Lookup("NODE_OPTIONS"); ownFlags || nodeOptions != inheritedOptions {
		if options.ApplyFlags == nil {
			panic(r.rt.Errors.NotSupported("A worker with flags of its own"))
		}
		if err := options.ApplyFlags(&options, &entry, nodeOptions); err != nil {
			panic(r.rt.Errors.New(engine.Error, "ERR_WORKER_INVALID_EXEC_ARGV", "Initiated Worker with invalid execArgv flags: "+err.Error()))
		}
	}
	return options, entry
}
