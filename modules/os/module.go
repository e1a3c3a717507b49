// Package os is Node's os module, and the legacy constants module.
package os

import (
	"cmp"
	"embed"
	"encoding/binary"
	"math"
	"os"
	"os/user"
	"runtime"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

//go:embed *.js
var source embed.FS

// Module is require('os').
var Module = host.Module{
	Name: "os", Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "constants", File: "legacy_constants.js"}},
	Globals:  []host.Global{{Name: "Navigator", File: "navigator.js"}, {Name: "navigator", File: "navigator.js", Enumerable: true}},
}

// system makes the module's values for one runtime.
type system struct{ *host.Runtime }

func bind(rt *host.Runtime, module *goja.Object) {
	s := system{rt}
	// These also turn into their result when used as a primitive: `${os.tmpdir}`.
	define := func(name string, get func() goja.Value) {
		fn := rt.Func(name, 0, func(goja.FunctionCall) goja.Value { return get() })
		engine.Check(fn.SetSymbol(goja.SymToPrimitive, rt.Func("", 0, func(goja.FunctionCall) goja.Value { return get() })))
		engine.Set(module, name, fn)
	}
	fromUname := func(name string, pick func(*unix.Utsname) []byte) {
		define(name, func() goja.Value {
			var names unix.Utsname
			s.check(unix.Uname(&names), "uv_os_uname")
			return engine.String(unix.ByteSliceToString(pick(&names)))
		})
	}
	fromUname("hostname", func(u *unix.Utsname) []byte { return u.Nodename[:] })
	fromUname("type", func(u *unix.Utsname) []byte { return u.Sysname[:] })
	fromUname("release", func(u *unix.Utsname) []byte { return u.Release[:] })
	fromUname("version", func(u *unix.Utsname) []byte { return u.Version[:] })
	fromUname("machine", func(u *unix.Utsname) []byte { return u.Machine[:] })
	define("arch", func() goja.Value { return rt.Require("process").Get("arch") })
	define("platform", func() goja.Value { return rt.Require("process").Get("platform") })
	define("availableParallelism", func() goja.Value { return engine.Int(availableParallelism(runtime.NumCPU())) })
	define("endianness", endianness)
	define("freemem", func() goja.Value { return engine.Int(freeMemory()) })
	define("totalmem", func() goja.Value { return engine.Int(totalMemory()) })
	define("uptime", func() goja.Value { return engine.Float(uptime()) })
	define("homedir", s.homedir)
	define("tmpdir", s.tmpdir)
	rt.SetFunc(module, "cpus", 0, s.cpus)
	rt.SetFunc(module, "loadavg", 0, func(goja.FunctionCall) goja.Value {
		load := loadAverages()
		return rt.Array(engine.Float(load[0]), engine.Float(load[1]), engine.Float(load[2]))
	})
	rt.SetFunc(module, "networkInterfaces", 0, s.networkInterfaces)
	rt.SetFunc(module, "userInfo", 1, s.userInfo)
	rt.SetFunc(module, "getPriority", 1, s.getPriority)
	rt.SetFunc(module, "setPriority", 2, s.setPriority)
	rt.SetLazy(module, "constants", true, s.constants)
	for _, fixed := range [...][2]string{{"EOL", "\n"}, {"devNull", os.DevNull}} {
		engine.Check(module.DefineDataProperty(fixed[0], engine.String(fixed[1]), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_TRUE))
	}
}

func (s system) check(err error, syscall string) {
	if err != nil {
		errno := libuv.ErrnoOf(err)
		panic(s.CallMethod(s.Require("internal/errors/system.js"), "callFailed",
			engine.String(syscall), engine.Int(errno), engine.String(errno.Name()), engine.String(errno.Error())))
	}
}

func endianness() goja.Value {
	if binary.NativeEndian.Uint16([]byte{1, 0}) == 1 {
		return engine.String("LE")
	}
	return engine.String("BE")
}

func (s system) tmpdir() goja.Value {
	for _, name := range [...]string{"TMPDIR", "TMP", "TEMP"} {
		if dir, _ := s.Options.Env.Lookup(name); dir != "" {
			return engine.String(cmp.Or(strings.TrimSuffix(dir, "/"), "/"))
		}
	}
	return engine.String("/tmp")
}

func (s system) homedir() goja.Value {
	if home, ok := os.LookupEnv("HOME"); ok {
		return engine.String(home)
	}
	return engine.String(s.currentUser("uv_os_homedir").HomeDir)
}

func (s system) currentUser(syscall string) *user.User {
	account, err := user.LookupId(engine.Int(os.Geteuid()).String())
	if err != nil {
		s.check(unix.ENOENT, syscall)
	}
	return account
}

func (s system) userInfo(call goja.FunctionCall) goja.Value {
	encoding := goja.Undefined()
	if options, ok := call.Argument(0).(*goja.Object); ok {
		encoding = engine.Get(options, "encoding")
	}
	encode := func(text string) goja.Value {
		if !goja.IsString(encoding) {
			return engine.String(text)
		}
		if encoding.String() == "buffer" {
			return s.Buffer([]byte(text))
		}
		return s.CallMethod(s.Buffer([]byte(text)), "toString", encoding)
	}
	account, info := s.currentUser("uv_os_get_passwd"), s.VM.CreateObject(nil)
	engine.Set(info, "uid", engine.String(account.Uid).ToNumber())
	engine.Set(info, "gid", engine.String(account.Gid).ToNumber())
	engine.Set(info, "username", encode(account.Username))
	engine.Set(info, "homedir", encode(account.HomeDir))
	engine.Set(info, "shell", goja.Null())
	// os/user leaves the shell out.
	accounts, _ := os.ReadFile("/etc/passwd")
	for line := range strings.Lines(string(accounts)) {
		if fields := strings.Split(strings.TrimSpace(line), ":"); len(fields) == 7 && fields[0] == account.Username {
			engine.Set(info, "shell", encode(fields[6]))
		}
	}
	return info
}

func (s system) pid(value goja.Value) int {
	if goja.IsUndefined(value) {
		return 0
	}
	return int(s.Errors.CheckInteger(value, "pid", math.MinInt32, math.MaxInt32))
}

func (s system) getPriority(call goja.FunctionCall) goja.Value {
	// On Linux pid 0 means the calling thread, and goroutines move between threads.
	priority, err := unix.Getpriority(unix.PRIO_PROCESS, cmp.Or(s.pid(call.Argument(0)), os.Getpid()))
	s.check(err, "uv_os_getpriority")
	return engine.Int(niceness(priority))
}

func (s system) setPriority(call goja.FunctionCall) goja.Value {
	pid, priority := call.Argument(0), call.Argument(1)
	if goja.IsUndefined(priority) {
		pid, priority = priority, pid
	}
	target := cmp.Or(s.pid(pid), os.Getpid())
	s.check(setPriority(target, int(s.Errors.CheckInteger(priority, "priority", -20, 19))), "uv_os_setpriority")
	return nil
}

// A processor is one logical CPU. Its times are in milliseconds, in the order of cpuStates.
type processor struct {
	model     string
	megahertz int
	times     [len(cpuStates)]int64
}

var cpuStates = [...]string{"user", "nice", "sys", "idle", "irq"}

func (s system) cpus(goja.FunctionCall) goja.Value {
	var list []goja.Value
	for _, cpu := range processors() {
		entry, times := s.VM.NewObject(), s.VM.NewObject()
		engine.Set(entry, "model", engine.String(cmp.Or(cpu.model, "unknown")))
		engine.Set(entry, "speed", engine.Int(cpu.megahertz))
		for i, state := range cpuStates {
			engine.Set(times, state, engine.Int(cpu.times[i]))
		}
		engine.Set(entry, "times", times)
		list = append(list, entry)
	}
	return s.Array(list...)
}
