package host

import (
	"testing"

	"minijs/host/trace"
)

type latestEvent struct{ eventType trace.Type }

func (l *latestEvent) Write(e *trace.Event) { l.eventType = e.Type }
func (*latestEvent) Flush(trace.Micros)     {}
func (*latestEvent) Close() error           { return nil }

// Closing ten thousand sockets takes long enough for a warning.
func TestACallbackThatExitsEndsBeforeTheClosing(t *testing.T) {
	latest := &latestEvent{}
	session := trace.NewSession(latest)
	defer session.Close()
	rt, err := New(Options{Trace: session})
	if err != nil {
		t.Fatal(err)
	}
	var atClosing trace.Type
	rt.OnClose(func() { atClosing = latest.eventType })
	if rt.RunFunc(func() { rt.Exit(0) }); atClosing != trace.Leave && atClosing != trace.Warning {
		t.Errorf("closing began after a %q event", atClosing)
	}
}
