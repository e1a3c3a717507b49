package engine

import (
	"errors"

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
	return c.patches.Placeholder(patch.NewRegExp(parsed)), nil
}

// ChainMarks returns the patterns of two regexp literals. `open === (chain === close)`
// is then the value of an optional chain, which leaves nothing on the stack.
func (c *Compilation) ChainMarks() (opening, closing string) {
	return c.patches.Placeholder(patch.OpenChain), c.patches.Placeholder(patch.CloseChain)
}

// ReturnMarks returns the patterns of two regexp literals. In a finally block, the first
// is the value that waits to be returned, and `saved === second` puts that back.
func (c *Compilation) ReturnMarks() (save, restore string) {
	return c.patches.Placeholder(patch.SaveReturn), c.patches.Placeholder(patch.RestoreReturn)
}

// InferName names an anonymous function in stacks. source is the very string that its node holds.
func (c *Compilation) InferName(source, name string) { c.patches.InferName(source, name) }

// SetReferrer says where import() starts from in the program's direct evals.
func (c *Compilation) SetReferrer(referrer string) { c.patches.Referrer = referrer }

// Finish must get the compiled program before it runs.
func (c *Compilation) Finish(program *goja.Program) {
	code := raw.OpenProgram(program)
	if c.patches.Apply(code); isWatched(code) {
		patch.Watch(code)
	} else if shortcuts.On() {
		interpreter.Prepare(code)
	}
}
