package http2

// Notices that a session or a stream has gone quiet.

import (
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/trace"
)

type idleTimer struct {
	limit   time.Duration
	timeout host.Timeout
}

// set takes (milliseconds, callback). Zero stops the timer.
func (t *idleTimer) set(rt *host.Runtime, call goja.FunctionCall) {
	t.stop()
	if t.limit = time.Duration(call.Argument(0).ToInteger()) * time.Millisecond; t.limit > 0 {
		callback := call.Argument(1)
		t.timeout = rt.NewTimeout(rt.NewCause(trace.IO, "HTTP/2 timeout", nil), func() { rt.Call(callback, nil) })
		t.touch()
	}
}

func (t *idleTimer) touch() {
	if t.timeout != nil {
		t.timeout.Start(t.limit)
	}
}

func (t *idleTimer) stop() {
	if t.timeout != nil {
		t.timeout.Stop()
		t.timeout = nil
	}
}
