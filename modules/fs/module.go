// Package fs is Node's fs module. Each operation is written once, in Go, as a
// chain of trips; a call runs the chain at once or on the thread pool, and ends
// it with a return value, a callback or a promise.
package fs

import (
	"embed"
	"slices"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('fs') and require('fs/promises').
var Module = host.Module{
	Name: "fs", Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "fs/promises", File: "promises.js"}},
}

// A fileSystem is one Runtime's fs module.
type fileSystem struct {
	rt               *host.Runtime
	exports          *goja.Object
	classes          classes
	warnedOfTemplate bool
	owned            *ownedFiles
}

// An operation is a function of fs in all three of its styles.
type operation struct {
	name string
	// required counts the arguments that always precede the callback.
	required int
	// start checks the arguments and begins the first trip.
	start func(c *call)
}

func operations() []operation {
	return []operation{
		{"access", 1, access}, {"appendFile", 2, appendFile}, {"chmod", 2, chmod}, {"chown", 3, chown},
		{"close", 1, closeFile}, {"copyFile", 2, copyFile}, {"exists", 1, exists}, {"fchmod", 2, fchmod},
		{"fchown", 3, fchown}, {"fdatasync", 1, fdatasync}, {"fstat", 1, fstat}, {"fsync", 1, fsync},
		{"ftruncate", 1, ftruncate}, {"futimes", 3, futimes}, {"lchown", 3, lchown}, {"link", 2, link},
		{"lstat", 1, lstat}, {"lutimes", 3, lutimes}, {"mkdir", 1, mkdir}, {"mkdtemp", 1, mkdtemp},
		{"open", 1, open}, {"opendir", 1, opendir}, {"read", 1, read}, {"readdir", 1, readdir},
		{"readFile", 1, readFile}, {"readlink", 1, readlink}, {"readv", 2, readv}, {"realpath", 1, realpath},
		{"rename", 2, rename}, {"rm", 1, rm}, {"rmdir", 1, rmdir}, {"stat", 1, stat}, {"statfs", 1, statfs},
		{"symlink", 2, symlink}, {"truncate", 1, truncate}, {"unlink", 1, unlink}, {"utimes", 3, utimes},
		{"write", 2, write}, {"writeFile", 2, writeFile}, {"writev", 2, writev},
	}
}

func bind(rt *host.Runtime, binding *goja.Object) {
	f := &fileSystem{rt: rt, exports: rt.VM.NewObject()}
	if rt.Options.ThreadID != 0 {
		f.owned = &ownedFiles{descriptors: map[int]struct{}{}}
		rt.OnClose(f.owned.closeAll)
	}
	engine.Set(binding, "fs", f.exports)
	f.exportOperations()
	f.exportScripts()
	f.exportConstants()
	f.exportClasses()

	rt.SetLazy(binding, "promised", true, f.promisedOperations)
	rt.SetFunc(binding, "toPath", 2, func(js goja.FunctionCall) goja.Value {
		return engine.String(f.path(js.Argument(0), js.Argument(1).String()))
	})
	rt.SetFunc(binding, "toOptions", 1, func(js goja.FunctionCall) goja.Value {
		options, copied := f.options(js.Argument(0)), rt.VM.NewObject()
		options.copyInto(copied)
		return copied
	})
	rt.SetFunc(binding, "toCopyMode", 1, func(js goja.FunctionCall) goja.Value {
		return engine.Int(f.smallMode(js.Argument(0)))
	})
	rt.SetFunc(binding, "watchPath", 3, f.watchPath)
	// emptyStats(bigint) stands for a file that is missing.
	rt.SetFunc(binding, "emptyStats", 1, func(js goja.FunctionCall) goja.Value {
		return f.newStats(&status{}, js.Argument(0).ToBoolean())
	})
	// setOwned(fd, owned) notes that a descriptor came from another thread, or left for one.
	rt.SetFunc(binding, "setOwned", 2, func(js goja.FunctionCall) goja.Value {
		if js.Argument(1).ToBoolean() {
			f.owned.adopt(f.fd(js.Argument(0)))
		} else {
			f.owned.disown(f.fd(js.Argument(0)))
		}
		return nil
	})
}

func (f *fileSystem) exportOperations() {
	for _, op := range operations() {
		engine.Set(f.exports, op.name, f.function(op, callbackStyle))
		engine.Set(f.exports, op.name+"Sync", f.function(op, syncStyle))
		switch op.name {
		case "exists", "read", "readv", "write", "writev": // their callbacks are not (error, value)
			promised := f.function(op, promiseStyle)
			engine.Check(f.exported(op.name).DefineDataPropertySymbol(f.rt.SymbolFor("nodejs.util.promisify.custom"),
				promised, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
		}
	}
	native := operation{"realpath", 1, nativeRealpath}
	engine.Set(f.exported("realpath"), "native", f.function(native, callbackStyle))
	engine.Set(f.exported("realpathSync"), "native", f.function(native, syncStyle))
	f.rt.SetFunc(f.exports, "_toUnixTimestamp", 1, func(js goja.FunctionCall) goja.Value {
		return engine.Float(f.timestamp(js.Argument(0), "time"))
	})
}

func (f *fileSystem) promisedOperations() goja.Value {
	promised := f.rt.VM.NewObject()
	for _, op := range append(operations(), operation{"realpath", 1, nativeRealpath}) {
		engine.Set(promised, op.name, f.function(op, promiseStyle))
	}
	return promised
}

// exportScripts adds what is written in JavaScript, to be compiled on first use.
func (f *fileSystem) exportScripts() {
	rt := f.rt
	for _, script := range []struct{ name, file string }{
		{"cp", "cp.js"}, {"cpSync", "cp.js"}, {"glob", "glob.js"}, {"globSync", "glob.js"},
		{"watch", "watch.js"}, {"watchFile", "watch_file.js"}, {"unwatchFile", "watch_file.js"},
		{"mkdtempDisposableSync", "disposable_dir.js"}, {"openAsBlob", "open_as_blob.js"},
	} {
		rt.SetFunc(f.exports, script.name, 2, func(js goja.FunctionCall) goja.Value {
			args := slices.Clone(js.Arguments) // loading may move the VM's stack
			return rt.CallMethod(rt.Require("fs/"+script.file), script.name, args...)
		})
	}
	// These look their class up each time, because packages replace it. Scripts use `new` on them too.
	for _, class := range []string{"ReadStream", "WriteStream"} {
		engine.Set(f.exports, "create"+class, f.constructor("create"+class, func(js goja.ConstructorCall) *goja.Object {
			path, options := js.Argument(0), js.Argument(1)
			return rt.Construct(f.exports.Get(class), path, options)
		}))
	}
	for _, class := range []struct{ name, file, export string }{
		{"ReadStream", "read_stream.js", "ReadStream"}, {"FileReadStream", "read_stream.js", "ReadStream"},
		{"WriteStream", "write_stream.js", "WriteStream"}, {"FileWriteStream", "write_stream.js", "WriteStream"},
		{"Dir", "dir.js", "Dir"},
	} {
		rt.SetLazy(f.exports, class.name, true, func() goja.Value { return rt.Require("fs/" + class.file).Get(class.export) })
	}
	rt.SetAccessor(f.exports, "promises", true, func(goja.FunctionCall) goja.Value { return rt.Require("fs/promises") }, nil)
}

func (f *fileSystem) exported(name string) *goja.Object { return f.exports.Get(name).(*goja.Object) }
