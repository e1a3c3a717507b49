package stack

import (
	"iter"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/promises"
	"minijs/host/engine/internal/raw"
)

// A frame is one call. Its Site is zero for a native function.
type frame struct {
	Site
	function *goja.Object
	this     goja.Value
	// newTarget is nil unless the call is a `new`.
	newTarget goja.Value
	async     bool
	// call identifies an async frame.
	call *raw.Suspended
	// element is set for the frame of a combinator, such as Promise.all.
	element *promises.Element
}

// frames yields the running calls, innermost first.
func (s *Stacks) frames() iter.Seq[frame] {
	return func(yield func(frame) bool) {
		m := s.realm.Machine
		current := &raw.Context{Prg: m.Prg, PC: m.PC, SB: m.SB, NewTarget: m.NewTarget}
		for below := len(m.CallStack) - 1; ; below-- {
			calledFromGo := below >= 0 && m.CallStack[below].PC == raw.ReturnToGo
			// A function that has not begun still has its caller's registers.
			entering := current.Prg != nil && below >= 0 && current.SB == m.CallStack[below].SB && current.PC == 0
			if !entering && (current.Prg != nil || current.SB > 0) && !yield(frameOf(m, current, calledFromGo)) {
				return
			}
			if below < 0 {
				return
			}
			current = &m.CallStack[below]
		}
	}
}

func frameOf(m *raw.Machine, context *raw.Context, calledFromGo bool) frame {
	f := frame{Site: Site{program: context.Prg, pc: context.PC}}
	base := context.SB
	if base < 1 || base > len(m.Stack) {
		return f
	}
	f.function, _ = m.Stack[base-1].(*goja.Object)
	switch {
	case f.function == nil:
	case context.Prg == nil:
		if base > 1 {
			f.this = m.Stack[base-2]
		}
	case base < len(m.Stack):
		f.this = m.Stack[base]
		// goja leaves new.target set while a constructor calls other functions.
		if typ := raw.TypeOf(f.function); calledFromGo && (typ == raw.TypeFunction || typ == raw.TypeClass) {
			f.newTarget = context.NewTarget
		}
	}
	return f
}

// isVisible leaves out plumbing, and natives other than the language's own.
func (s *Stacks) isVisible(f frame) bool {
	if f.program != nil {
		return !isPlumbing(f.program)
	}
	if f.function == nil || raw.TypeOf(f.function) != raw.TypeNativeFunction {
		return false
	}
	native := raw.As[raw.NativeFunction](f.function)
	if native.Construct != nil || raw.CodeOf(native.F) == s.bindingCode {
		return false
	}
	switch raw.FunctionName(f.function) {
	case "", "call", "apply", "construct", "captureStackTrace", "eval":
		return false
	}
	return true
}

// capture returns up to limit visible frames from beneath the call of above,
// or from the top when above is nil. found tells whether above is running.
func (s *Stacks) capture(limit int, above *goja.Object, search int) (frames []frame, found bool) {
	if limit == 0 {
		return nil, true
	}
	skipping, inside := above != nil, false
	for f := range s.frames() {
		if skipping {
			// A class without a constructor of its own has no frame.
			constructs := f.newTarget == goja.Value(above)
			if !inside || constructs {
				inside = constructs
				skipping = f.function != above
				if search--; search < 0 && skipping {
					return nil, false
				}
				continue
			}
			skipping = false
		}
		if !s.isVisible(f) {
			continue
		}
		if frames = append(frames, f); len(frames) == limit {
			return frames, true
		}
	}
	if skipping {
		return nil, false
	}
	if s.Job != nil {
		frames = s.appendWaiters(frames, s.promiseOfJob(), limit)
	}
	return frames, true
}

// Sites yields where the running JavaScript functions are, innermost first.
func (s *Stacks) Sites() iter.Seq[Site] {
	return func(yield func(Site) bool) {
		for f := range s.frames() {
			if f.program != nil && !isPlumbing(f.program) && !yield(f.Site) {
				return
			}
		}
	}
}

// Caller returns the innermost site outside the runtime's own modules.
func (s *Stacks) Caller() Site {
	for site := range s.Sites() {
		if !strings.HasPrefix(site.File(), "node:") {
			return site
		}
	}
	return Site{}
}
