package childprocess

// The Go side of spawnSync().

import (
	"errors"
	"syscall"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
	"minijs/modules/internal/socket"
)

// A syncRun is one child run to its end on a loop of its own, so that the
// script's loop stands still meanwhile.
type syncRun struct {
	loop       *libuv.Loop
	timeout    time.Duration
	maxBuffer  float64
	killSignal syscall.Signal

	// pipes and output go by the child's descriptors.
	pipes    []*libuv.Stream
	output   [][]byte
	buffered int
	process  *libuv.Process
	exit     libuv.Exit
	// failure is why the child was killed. pipeFailure counts only without it.
	failure, pipeFailure error
}

// spawnSync returns { errno, status, signal, output, pid }. Each of stdio is a
// pipe's input as bytes, a descriptor to share, or null.
func spawnSync(rt *host.Runtime, options *goja.Object, stdio []goja.Value) goja.Value {
	run := &syncRun{
		timeout:    time.Duration(engine.Get(options, "timeout").ToInteger()) * time.Millisecond,
		maxBuffer:  engine.Get(options, "maxBuffer").ToFloat(),
		killSignal: syscall.Signal(engine.Get(options, "killSignal").ToInteger()),
	}
	err := run.execute(rt.Loop, processOptionsFrom(options), stdio)

	status, signal, output, pid := goja.Null(), goja.Null(), goja.Null(), 0
	if run.process != nil {
		status, signal = describeExit(run.exit)
		buffers := make([]goja.Value, len(run.pipes))
		for fd, pipe := range run.pipes {
			if buffers[fd] = goja.Null(); pipe != nil && fd != unix.Stdin {
				buffers[fd] = rt.Buffer(run.output[fd])
			}
		}
		output, pid = rt.Array(buffers...), run.process.PID
	}
	result := rt.VM.NewObject()
	engine.Set(result, "errno", socket.Status(err))
	engine.Set(result, "status", status)
	engine.Set(result, "signal", signal)
	engine.Set(result, "output", output)
	engine.Set(result, "pid", engine.Int(pid))
	return result
}

func (run *syncRun) execute(outer *libuv.Loop, options libuv.ProcessOptions, stdio []goja.Value) (err error) {
	if run.loop, err = outer.NewInnerLoop(); err != nil {
		return err
	}
	defer run.loop.Close()
	run.pipes, run.output = make([]*libuv.Stream, len(stdio)), make([][]byte, len(stdio))
	for fd, entry := range stdio {
		spec := inheritedFrom(entry)
		if _, isPipe := engine.Bytes(entry); isPipe {
			spec.Pipe = libuv.NewStream(run.loop)
		}
		run.pipes[fd], options.Stdio = spec.Pipe, append(options.Stdio, spec)
	}
	if run.process, err = libuv.Spawn(run.loop, options, func(exit libuv.Exit) { run.exit = exit }); err != nil {
		return err
	}
	for fd, pipe := range run.pipes {
		if pipe != nil {
			input, _ := engine.Bytes(stdio[fd])
			run.serve(fd, pipe, input)
		}
	}
	if run.timeout > 0 {
		timer := libuv.NewTimer(run.loop, func() { run.kill(unix.ETIMEDOUT) })
		timer.Unref()
		timer.Start(run.timeout)
	}
	run.loop.Run()
	return errors.Join(run.failure, run.pipeFailure)
}

// serve writes a pipe's input, and collects its output unless it is stdin.
func (run *syncRun) serve(fd int, pipe *libuv.Stream, input []byte) {
	if len(input) > 0 || fd == unix.Stdin {
		_, err := pipe.Write(run.notePipeError, input)
		run.notePipeError(err)
		_ = pipe.Shutdown(func(error) {}) // a child that has gone needs no notice
	}
	if fd == unix.Stdin {
		return
	}
	run.notePipeError(pipe.StartReading(func(data []byte, err error) {
		run.notePipeError(err)
		run.output[fd] = append(run.output[fd], data...)
		if run.buffered += len(data); run.maxBuffer > 0 && float64(run.buffered) > run.maxBuffer {
			run.kill(unix.ENOBUFS)
		}
	}))
}

func (run *syncRun) notePipeError(err error) {
	if run.pipeFailure == nil && !errors.Is(err, libuv.EOF) {
		run.pipeFailure = err
	}
}

// kill also closes the pipes, which the child's own children may still hold.
func (run *syncRun) kill(reason error) {
	if run.failure != nil {
		return
	}
	run.failure = reason
	if err := run.process.Kill(run.killSignal); err != nil {
		_ = run.process.Kill(unix.SIGKILL)
	}
	for _, pipe := range run.pipes {
		if pipe != nil {
			pipe.Close(nil)
		}
	}
}
