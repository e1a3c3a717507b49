package engine

import (
	"errors"
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/interpreter"
	"minijs/host/engine/internal/patch"
	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/regexps"
	"minijs/host/shortcuts"
)

// A Compilation mends one program on its way through goja's compiler. The zero
// value is ready to use.
type Compilation struct{ patches patch.Compilation }

// RegExpLiteral checks a literal, and returns the pattern for goja to compile
// in its place, without flags. An error has V8's wording.
func (c *Compilation) RegExpLiteral(pattern, flags string) (placeholder string, err error) {
	parsed, err := regexps.Parse(raw.Flat(String(pattern)), flags)
	if invalid, ok := errors.AsType[*regexps.Error](err); ok && invalid.InFlags {
		return "", errors.New("Invalid regular expression flags") //nolint:staticcheck // V8's capital
	} else if err != nil {
		return "", err
	}
	return c.patches.Placeholder(parsed), nil
}

// Finish must get the compiled program before it runs.
func (c *Compilation) Finish(program *goja.Program) {
	code := (*raw.Program)(unsafe.Pointer(program))
	if c.patches.Apply(code); isWatched(code) {
		patch.Watch(code)
	} else if shortcuts.On() {
		interpreter.Prepare(code)
	}
}
