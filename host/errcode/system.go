package errcode

// The errors for a failed system call.

import (
	"fmt"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/libuv"
)

// Syscall makes the error of a failed file system call:
// "ENOENT: no such file or directory, open 'a.txt'". paths is the path, if
// any, and then the destination.
func (f *Factory) Syscall(cause error, syscall string, paths ...string) *goja.Object {
	errno := libuv.ErrnoOf(cause)
	message := fmt.Sprintf("%s: %s, %s", errno.Name(), errno.Error(), syscall)
	for i, path := range paths {
		message += [...]string{" '", " -> '"}[i] + path + "'"
	}
	err := f.withErrno(errno, syscall, message)
	for i, path := range paths {
		engine.Set(err, [...]string{"path", "dest"}[i], engine.String(path))
	}
	return err
}

// Errno makes the terser error of sockets and processes:
// "connect ECONNREFUSED 127.0.0.1:80". detail may be empty.
func (f *Factory) Errno(cause error, syscall, detail string) *goja.Object {
	errno := libuv.ErrnoOf(cause)
	message := syscall + " " + errno.Name()
	if detail != "" {
		message += " " + detail
	}
	return f.withErrno(errno, syscall, message)
}

func (f *Factory) withErrno(errno libuv.Errno, syscall, message string) *goja.Object {
	err := f.engine.NewError(engine.Error, message)
	engine.Set(err, "errno", engine.Int(errno))
	engine.Set(err, "code", engine.String(errno.Name()))
	engine.Set(err, "syscall", engine.String(syscall))
	return err
}
