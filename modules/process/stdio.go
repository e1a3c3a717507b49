package process

// process.stdin, stdout and stderr, each made on first use.

import (
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

func (p process) defineStdio() {
	for fd, name := range [...]string{"stdin", "stdout", "stderr"} {
		var stream goja.Value
		p.rt.SetAccessor(p.object, name, true, func(goja.FunctionCall) goja.Value {
			if stream == nil && fd == 0 && p.rt.Options.ThreadID != 0 {
				stream = p.rt.CallMethod(p.rt.Require("worker_threads/shared.js"), "openStdin")
			} else if stream == nil && fd == 0 {
				stream = p.rt.CallMethod(p.rt.Require("tty/shared.js"), "openStdin")
			} else if stream == nil {
				stream = p.rt.CallMethod(p.rt.Require("tty/shared.js"), "openOutput", engine.Int(fd))
			}
			p.rt.Process.StdioMade[fd] = true
			return stream
		}, nil)
	}
	p.method("openStdin", 0, func(goja.FunctionCall) goja.Value {
		return p.rt.CallMethod(p.object.Get("stdin").(*goja.Object), "resume")
	})
	p.method("_rawDebug", 0, func(call goja.FunctionCall) goja.Value {
		line := p.rt.CallMethod(p.rt.Require("internal/inspect"), "format", call.Arguments...).String() + "\n"
		p.rt.NoteOutput(2, []byte(line))
		_, _ = host.Descriptor(2).Write([]byte(line))
		return nil
	})
}
