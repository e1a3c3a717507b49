package stack

import (
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/wording"
)

// A Site is a place in compiled code. It is cheap to take; finding its line is not.
type Site struct {
	program *raw.Program
	pc      int
	// definition is the function's source text, when the site is its start.
	definition string
}

// SitesOf returns where goja recorded an exception, innermost first.
func SitesOf(thrown *goja.Exception) []Site {
	var sites []Site
	for _, frame := range raw.FramesOf(thrown) {
		if frame.Prg != nil && !isPlumbing(frame.Prg) {
			sites = append(sites, Site{program: frame.Prg, pc: frame.PC})
		}
	}
	// Of an error that the runtime passes on, only the stack at which it was made says anything.
	isScripts := func(site Site) bool { return !strings.HasPrefix(site.File(), "node:") }
	if _, made := holderOf(thrown.Value()); made != nil && !slices.ContainsFunc(sites, isScripts) {
		sites = nil
		for _, f := range made.frames {
			if !f.IsZero() {
				sites = append(sites, f.Site)
			}
		}
	}
	return sites
}

// DefinitionOf returns where a function is written. A native one has no site.
func DefinitionOf(fn *goja.Object) Site {
	for raw.TypeOf(fn) == raw.TypeBoundFunction {
		fn = raw.As[raw.BoundFunction](fn).Wrapped
	}
	if !raw.TypeOf(fn).IsCompiled() {
		return Site{}
	}
	compiled := raw.As[raw.Function](fn)
	return Site{program: compiled.Prg, definition: compiled.Src}
}

// IsZero reports whether the site is nowhere.
func (s Site) IsZero() bool { return s.program == nil || s.program.Src == nil }

// File returns the name that the code was compiled under.
func (s Site) File() string {
	if s.IsZero() {
		return ""
	}
	return s.program.Src.Name()
}

// Function returns the name that the enclosing function has in the source.
func (s Site) Function() string {
	if s.IsZero() {
		return ""
	}
	if name := s.program.FuncName.String(); !strings.HasPrefix(name, "<") {
		return name
	}
	return ""
}

// Source returns the text that was compiled.
func (s Site) Source() string { return s.program.Src.Source() }

// Offset returns the byte in the source that V8 would point at.
func (s Site) Offset() int {
	source := s.program.Src.Source()
	if s.definition != "" {
		return s.definitionOffset(source)
	}
	offset := min(max(raw.SourceOffset(s.program, s.pc), 0), len(source))
	if strings.HasPrefix(source[offset:], "(") {
		return wording.NameBefore(source, offset)
	}
	return offset
}

func (s Site) definitionOffset(source string) int {
	// The text is usually a slice of the source.
	if at, ok := raw.OffsetIn(raw.BytesOf(source), raw.BytesOf(s.definition)); ok {
		return at
	}
	inside := 0
	if len(s.program.SrcMap) > 0 {
		inside = min(max(s.program.SrcMap[0].SrcPos, 0), len(source))
	}
	if at := strings.LastIndex(source[:min(inside+len(s.definition), len(source))], s.definition); at >= 0 {
		return at
	}
	return inside
}

// Position returns the file, line and column, counted from 1.
func (s Site) Position() file.Position {
	if s.IsZero() {
		return file.Position{}
	}
	offset := s.Offset()
	position := s.program.Src.Position(offset)
	// goja counts columns in bytes, and JavaScript in UTF-16 code units.
	if start := offset - (position.Column - 1); start >= 0 && start <= offset {
		line := s.program.Src.Source()[start:offset]
		if !strings.Contains(line, "\n") {
			position.Column = 1
			for _, r := range line {
				position.Column += utf16.RuneLen(r)
			}
		}
	}
	return shifted(s.program.Src, position)
}

// RootFile names the script that lies beneath every stack.
const RootFile = "node:root"

// isPlumbing reports whether code is of no use to see in a stack: the root,
// and helpers that only make errors or stand in for language features.
func isPlumbing(program *raw.Program) bool {
	if program.Src == nil {
		return true
	}
	name := program.Src.Name()
	return strings.HasPrefix(name, "node:") && (name == RootFile ||
		strings.HasPrefix(name, "node:internal/errors") ||
		strings.HasPrefix(name, "node:internal/validators") ||
		strings.HasPrefix(name, "node:internal/plumbing"))
}
