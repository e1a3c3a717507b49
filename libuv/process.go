package libuv

// Starts and signals child processes.

import (
	"errors"
	"os"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// defaultSearchPath serves a child whose environment has no PATH.
const defaultSearchPath = "/usr/local/bin:/usr/bin:/bin"

// ProcessOptions describe a child process.
type ProcessOptions struct {
	// File is the program. Without a slash it is looked for in Env's PATH.
	File string
	// Args starts with the name that the program sees as its own.
	Args []string
	// Env holds "NAME=value" entries.
	Env []string
	// Dir is the child's working directory. Empty means the parent's.
	Dir string
	// Stdio says what each of the child's descriptors is, from 0 up.
	Stdio []Stdio
	// Detached puts the child in a session of its own.
	Detached bool
	// UID and GID, when set, are the ids that the child runs with.
	UID, GID *uint32
}

// Stdio is one descriptor of a child. The zero value is the null device.
type Stdio struct {
	// Pipe, when set, is a new stream that Spawn connects to the descriptor.
	Pipe *Stream
	// Inherit, when set, is the parent's descriptor to share.
	Inherit *int
}

// An Exit says how a child ended: by Signal, or else with Code.
type Exit struct {
	Code   int
	Signal syscall.Signal
}

// A Process is a running child. It is active until its exit has been reported.
type Process struct {
	Handle
	PID    int
	onExit func(Exit)
	reaped bool
	status unix.WaitStatus
}

// Spawn starts a child and calls onExit, last in a poll, once it has ended.
// When the program cannot be run, the pipes that were made read as ended.
func Spawn(l *Loop, options ProcessOptions, onExit func(Exit)) (*Process, error) {
	files, opened, err := openStdio(options.Stdio)
	defer closeAll(opened...)
	if err != nil {
		return nil, err
	}
	started := func(*Process) {}
	if l.Seam != nil {
		started = l.Seam.Spawn(&options)
	} else {
		l.watchChildren() // first, or a quick child's signal would be missed
	}
	pid, err := forkExec(options, &syscall.ProcAttr{
		Dir: options.Dir, Env: options.Env, Files: files,
		Sys: &syscall.SysProcAttr{Setsid: options.Detached, Credential: options.credential()},
	})
	if err != nil {
		return nil, err
	}
	p := &Process{PID: pid, onExit: onExit}
	p.init(l, p.abandon)
	p.setActive(true)
	l.children.running = append(l.children.running, p)
	started(p)
	return p, nil
}

// Kill sends a signal to the child.
func (p *Process) Kill(sig syscall.Signal) error {
	if p.reaped && p.active && p.loop.Seam != nil {
		return nil // its exit is being held back, and a zombie takes any signal
	}
	if p.reaped || p.closing {
		return unix.ESRCH // the id may be another process's by now
	}
	return unix.Kill(p.PID, sig)
}

// abandon sees to it that a child that outlives its handle leaves no zombie.
func (p *Process) abandon() {
	children := &p.loop.children
	children.running = slices.DeleteFunc(children.running, func(other *Process) bool { return other == p })
	if !p.reaped {
		go func() { _, _ = unix.Wait4(p.PID, nil, 0, nil) }()
	}
}

func (o ProcessOptions) credential() *syscall.Credential {
	if o.UID == nil && o.GID == nil {
		return nil
	}
	// Only root may drop its supplementary groups.
	credential := &syscall.Credential{Uid: uint32(os.Geteuid()), Gid: uint32(os.Getegid()), NoSetGroups: os.Geteuid() != 0}
	if o.UID != nil {
		credential.Uid = *o.UID
	}
	if o.GID != nil {
		credential.Gid = *o.GID
	}
	return credential
}

// openStdio returns the child's descriptors, and those of them that the parent
// must close afterwards.
func openStdio(stdio []Stdio) (files []uintptr, opened []int, err error) {
	for index := range max(len(stdio), unix.Stderr+1) {
		var spec Stdio
		if index < len(stdio) {
			spec = stdio[index]
		}
		fd := noDescriptor
		switch {
		case spec.Inherit != nil:
			if fd = *spec.Inherit; fd < 0 {
				err = unix.EINVAL
			} else if index <= unix.Stderr {
				err = setBlocking(fd, true) // few programs expect anything else
			}
		case spec.Pipe != nil:
			var ends [2]int
			if ends, err = SocketPair(); err == nil {
				fd, opened = ends[1], append(opened, ends[1])
				if err = spec.Pipe.Open(ends[0]); err != nil {
					closeAll(ends[0])
				}
			}
		case index <= unix.Stderr:
			fd, err = unix.Open(os.DevNull, unix.O_RDWR|unix.O_CLOEXEC, 0)
			opened = append(opened, fd)
		}
		if err != nil {
			return nil, opened, err
		}
		files = append(files, uintptr(fd)) // -1 leaves the descriptor closed
	}
	return files, opened, nil
}

// forkExec runs the program as execvp would in the child's directory and
// environment. exec.LookPath knows only the parent's.
func forkExec(options ProcessOptions, attributes *syscall.ProcAttr) (int, error) {
	file, err := options.findProgram()
	if err != nil {
		return 0, err
	}
	pid, err := syscall.ForkExec(file, options.Args, attributes)
	if errors.Is(err, unix.ENOEXEC) { // a script without "#!"
		return syscall.ForkExec("/bin/sh", append([]string{"/bin/sh", file}, options.Args[min(1, len(options.Args)):]...), attributes)
	}
	return pid, err
}

func (o ProcessOptions) findProgram() (string, error) {
	if strings.Contains(o.File, "/") {
		return o.File, nil
	}
	searchPath := defaultSearchPath
	for _, entry := range o.Env {
		if value, ok := strings.CutPrefix(entry, "PATH="); ok {
			searchPath = value
		}
	}
	failure := unix.ENOENT
	for directory := range strings.SplitSeq(searchPath, ":") {
		if directory == "" {
			directory = "."
		}
		file := directory + "/" + o.File
		fromParent := file
		if o.Dir != "" && file[0] != '/' {
			fromParent = o.Dir + "/" + file
		}
		if info, err := os.Stat(fromParent); err == nil {
			if !info.IsDir() && unix.Access(fromParent, unix.X_OK) == nil {
				return file, nil
			}
			failure = unix.EACCES
		}
	}
	return "", failure
}
