package engine

import (
	"strings"

	"github.com/dop251/goja"
)

// A Frame is one JavaScript call on the stack.
type Frame struct {
	Function     string // empty when anonymous
	File         string
	Line, Column int // from 1
}

// IsBuiltin reports whether the frame is in one of the runtime's own modules.
func (f Frame) IsBuiltin() bool { return strings.HasPrefix(f.File, "node:") }

// CallStack returns up to limit JavaScript frames, innermost first.
func (e *Engine) CallStack(limit int) []Frame {
	frames := framesOf(e.VM.CaptureCallStack(0, nil))
	return frames[:min(limit, len(frames))]
}

// ThrowStack returns the JavaScript frames at the point of a throw.
func (e *Engine) ThrowStack(thrown *goja.Exception) []Frame { return framesOf(thrown.Stack()) }

func framesOf(stack []goja.StackFrame) []Frame {
	frames := make([]Frame, 0, len(stack))
	for _, raw := range stack {
		position := raw.Position()
		if position.Line == 0 {
			continue
		}
		name := strings.TrimPrefix(raw.FuncName(), "<anonymous>")
		frames = append(frames, Frame{Function: name, File: position.Filename, Line: position.Line, Column: position.Column})
	}
	return frames
}
