package process

// cwd, chdir, umask and execve.

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

func (p process) defineSystemCalls() {
	p.method("cwd", 0, func(goja.FunctionCall) goja.Value {
		directory, err := unix.Getwd()
		if err != nil {
			panic(p.rt.Errors.Syscall(err, "uv_cwd"))
		}
		return engine.String(directory)
	})
	p.mainThreadMethod("chdir", 1, func(call goja.FunctionCall) goja.Value {
		directory := p.rt.Errors.CheckString(call.Argument(0), "directory")
		if err := unix.Chdir(directory); err != nil {
			current, _ := unix.Getwd()
			panic(p.rt.Errors.Syscall(err, "chdir", current, directory))
		}
		return nil
	})
	p.method("umask", 1, p.umask)
	p.mainThreadMethod("execve", 3, p.execve)
}

func (p process) umask(call goja.FunctionCall) goja.Value {
	mask := call.Argument(0)
	if goja.IsUndefined(mask) {
		current := unix.Umask(0)
		unix.Umask(current)
		return engine.Int(current)
	}
	if p.rt.Options.ThreadID != 0 {
		panic(p.notInWorkers("Setting process.umask()"))
	}
	if goja.IsString(mask) {
		octal, err := strconv.ParseUint(mask.String(), 8, 32)
		if err != nil {
			panic(p.rt.Errors.InvalidArgValue(engine.TypeError, "mask", mask, "must be a 32-bit unsigned integer or an octal string"))
		}
		mask = engine.Int(octal)
	}
	return engine.Int(unix.Umask(int(p.rt.Errors.CheckInteger(mask, "mask", 0, math.MaxUint32))))
}

func (p process) execve(call goja.FunctionCall) goja.Value {
	path := p.rt.Errors.CheckString(call.Argument(0), "execPath")
	isText := func(v goja.Value) bool { return goja.IsString(v) && !strings.Contains(v.String(), "\x00") }

	var args []string
	if given := call.Argument(1); !goja.IsUndefined(given) {
		for i, arg := range engine.Elements(p.rt.Errors.CheckArray(given, "args")) {
			if !isText(arg) {
				panic(p.rt.Errors.InvalidArgValue(engine.TypeError, fmt.Sprintf("args[%d]", i), arg, "must be a string without null bytes"))
			}
			args = append(args, arg.String())
		}
	}
	env := p.rt.Options.Env.Pairs()
	if given := call.Argument(2); !goja.IsUndefined(given) {
		variables := p.rt.Errors.CheckObject(given, "env")
		env = nil
		for _, name := range variables.Keys() {
			value := variables.Get(name)
			if !isText(engine.String(name)) || !isText(value) {
				panic(p.rt.Errors.InvalidArgValue(engine.TypeError, "env", given, "must be an object with string keys and values without null bytes"))
			}
			env = append(env, name+"="+value.String())
		}
	}
	panic(p.rt.Errors.Syscall(unix.Exec(path, args, env), "execve", path))
}
