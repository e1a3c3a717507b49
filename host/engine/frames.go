package engine

import (
	"iter"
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

// Source returns the compiled text, even that of eval, and the site's byte in it.
// The site must not be zero.
func (s Site) Source() (text string, offset int) { return s.at.Source(), s.at.Offset() }

// Caller returns the innermost call outside the runtime's own modules, if any.
func (e *Engine) Caller() Site { return Site{e.stacks.Caller()} }

// Callers yields every call outside the runtime's own modules, innermost first.
func (e *Engine) Callers() iter.Seq[Site] {
	return func(yield func(Site) bool) {
		for at := range e.stacks.Sites() {
			if site := (Site{at}); !site.IsBuiltin() && !yield(site) {
				return
			}
		}
	}
}

// CalledByScript reports whether the innermost JavaScript is not the runtime's own.
func (e *Engine) CalledByScript() bool {
	for at := range e.stacks.Sites() {
		return !Site{at}.IsBuiltin()
	}
	return false
}

// InPackage reports whether the site is in an installed package.
func (s Site) InPackage() bool { return strings.Contains(s.at.File(), "/node_modules/") }

// AwaitFor says that the next await is on behalf of a suspended generator, which
// is what async generators and modules are compiled to.
func (e *Engine) AwaitFor(generator *goja.Object) { e.stacks.AwaitFor(generator) }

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

// A Reaction describes an await, or a call such as then(), that is attaching a
// reaction to a promise right now.
type Reaction struct {
	// Operation is "await" or the method's name, and Function the name of the
	// async function or the handler.
	Operation, Function string
	// At is the innermost call outside the runtime's own modules.
	At Site
	// Builtin says that the runtime's own code is doing it.
	Builtin bool
}

// Reaction is for goja's AsyncContextTracker.Grab to call.
func (e *Engine) Reaction() Reaction {
	found := e.stacks.Reaction()
	reaction := Reaction{Operation: found.Operation, At: Site{found.At}, Builtin: !found.Direct}
	if found.Direct && found.Operation == "await" {
		reaction.Function = found.At.Function()
	} else if found.Direct && found.Handler != nil && IsCallable(found.Handler) {
		reaction.Function = raw.FunctionName(found.Handler)
	}
	return reaction
}

// IsBuiltin reports whether the site is nowhere, or in the runtime's own modules.
func (s Site) IsBuiltin() bool { return s.IsZero() || strings.HasPrefix(s.at.File(), "node:") }
