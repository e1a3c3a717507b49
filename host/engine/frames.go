package engine

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/stack"
)

// A Frame is one JavaScript call on the stack.
type Frame struct {
	Function     string // empty when anonymous
	File         string
	Line, Column int // from 1
}

// IsBuiltin reports whether the frame is in one of the runtime's own modules.
func (f Frame) IsBuiltin() bool { return strings.HasPrefix(f.File, "node:") }

// A Site is a place in the source. It costs no allocation to take, is
// comparable, and leaves finding the line to [Site.Frame].
type Site struct{ at stack.Site }

// IsZero reports whether the site is nowhere.
func (s Site) IsZero() bool { return s.at.IsZero() }

// Frame resolves the site. It is safe from any goroutine.
func (s Site) Frame() Frame {
	position := s.at.Position()
	return Frame{Function: s.at.Function(), File: position.Filename, Line: position.Line, Column: position.Column}
}

// Caller returns the innermost call outside the runtime's own modules, if any.
func (e *Engine) Caller() Site { return Site{e.stacks.Caller()} }

// Definition returns a function's name and where it is written, without running
// any script. A native function has no site; other values have neither.
func Definition(fn goja.Value) (name string, at Site) {
	function, ok := fn.(*goja.Object)
	if !ok {
		return "", Site{}
	}
	return raw.FunctionName(function), Site{stack.DefinitionOf(function)}
}

// CallStack returns up to limit JavaScript frames, innermost first.
func (e *Engine) CallStack(limit int) []Frame {
	var frames []Frame
	for site := range e.stacks.Sites() {
		if len(frames) >= limit {
			break
		}
		frames = append(frames, Site{site}.Frame())
	}
	return frames
}

// ThrowStack returns the JavaScript frames at the point of a throw.
func (e *Engine) ThrowStack(thrown *goja.Exception) []Frame {
	var frames []Frame
	for _, site := range stack.SitesOf(thrown) {
		frames = append(frames, Site{site}.Frame())
	}
	return frames
}
