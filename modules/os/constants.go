package os

// os.constants.

import (
	"cmp"
	"slices"
	"syscall"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host/engine"
)

type constant struct {
	name  string
	value int
}

// maxCode is above every system's highest errno and signal.
const maxCode = 160

func (s system) constants() goja.Value {
	table := func(constants []constant) *goja.Object {
		object := s.VM.CreateObject(nil)
		for _, c := range constants {
			engine.Check(object.DefineDataProperty(c.name, engine.Int(c.value), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_TRUE))
		}
		return object
	}
	all := table([]constant{{"UV_UDP_REUSEADDR", 4}})
	engine.Set(all, "dlopen", table(dlopenFlags[:]))
	engine.Set(all, "errno", table(errnos()))
	engine.Set(all, "signals", s.CallMethod(s.VM.Get("Object").(*goja.Object), "freeze", table(signals())))
	engine.Set(all, "priority", table([]constant{
		{"PRIORITY_LOW", 19}, {"PRIORITY_BELOW_NORMAL", 10}, {"PRIORITY_NORMAL", 0},
		{"PRIORITY_ABOVE_NORMAL", -7}, {"PRIORITY_HIGH", -14}, {"PRIORITY_HIGHEST", -20},
	}))
	return all
}

// errnos lists the system's codes that POSIX names.
func errnos() []constant {
	list := []constant{{"EWOULDBLOCK", int(unix.EWOULDBLOCK)}, {"EOPNOTSUPP", int(unix.EOPNOTSUPP)}, {"ENOTSUP", int(unix.ENOTSUP)}}
	for code := 1; code < maxCode; code++ {
		if name := unix.ErrnoName(syscall.Errno(code)); slices.Contains(posixErrnos[:], name) {
			list = append(list, constant{name, code})
		}
	}
	slices.SortFunc(list, func(a, b constant) int { return cmp.Compare(a.name, b.name) })
	return list
}

func signals() (list []constant) {
	for number := 1; number < maxCode; number++ {
		name := unix.SignalName(syscall.Signal(number))
		if name != "" {
			list = append(list, constant{name, number})
		}
		switch {
		case name == "SIGABRT":
			list = append(list, constant{"SIGIOT", number})
		case name == "SIGIO" && unix.SignalNum("SIGPWR") != 0: // both come from System V
			list = append(list, constant{"SIGPOLL", number})
		}
	}
	return list
}

var posixErrnos = [...]string{
	"E2BIG", "EACCES", "EADDRINUSE", "EADDRNOTAVAIL", "EAFNOSUPPORT", "EAGAIN", "EALREADY", "EBADF",
	"EBADMSG", "EBUSY", "ECANCELED", "ECHILD", "ECONNABORTED", "ECONNREFUSED", "ECONNRESET", "EDEADLK",
	"EDESTADDRREQ", "EDOM", "EDQUOT", "EEXIST", "EFAULT", "EFBIG", "EHOSTUNREACH", "EIDRM",
	"EILSEQ", "EINPROGRESS", "EINTR", "EINVAL", "EIO", "EISCONN", "EISDIR", "ELOOP",
	"EMFILE", "EMLINK", "EMSGSIZE", "EMULTIHOP", "ENAMETOOLONG", "ENETDOWN", "ENETRESET", "ENETUNREACH",
	"ENFILE", "ENOBUFS", "ENODATA", "ENODEV", "ENOENT", "ENOEXEC", "ENOLCK", "ENOLINK",
	"ENOMEM", "ENOMSG", "ENOPROTOOPT", "ENOSPC", "ENOSR", "ENOSTR", "ENOSYS", "ENOTCONN",
	"ENOTDIR", "ENOTEMPTY", "ENOTSOCK", "ENOTTY", "ENXIO", "EOVERFLOW", "EPERM", "EPIPE",
	"EPROTO", "EPROTONOSUPPORT", "EPROTOTYPE", "ERANGE", "EROFS", "ESPIPE", "ESRCH", "ESTALE",
	"ETIME", "ETIMEDOUT", "ETXTBSY", "EXDEV",
}
