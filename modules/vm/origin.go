package vm

// Where code claims to come from: its file name and offsets, in stacks and in excerpts.

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/host/transform"
)

// maxPadding bounds the blank lines that are kept for excerpts.
const maxPadding = 1 << 20

// compile reads the arguments (code, { filename, lineOffset, columnOffset, refusesImport }).
func compile(rt *host.Runtime, call goja.FunctionCall, compiler func(transform.Source) (*transform.Program, error)) *transform.Program {
	origin := call.Argument(1).(*goja.Object)
	source := transform.Source{
		Name: origin.Get("filename").String(), Text: call.Argument(0).String(),
		LineOffset: int32(origin.Get("lineOffset").ToInteger()), ColumnOffset: int32(origin.Get("columnOffset").ToInteger()),
	}
	if engine.Get(origin, "refusesImport").ToBoolean() {
		source.Referrer = transform.NoImports
	}
	if strings.HasPrefix(source.Text, "#!") {
		source.Text = "//" + source.Text[len("#!"):]
	}
	shown := transform.Source{Name: source.Name, Text: aligned(source)}
	return rt.Loader.Compile(shown, func(transform.Source) (*transform.Program, error) { return compiler(source) })
}

// aligned pads or cuts the text, so that its lines are where stacks will say that they are.
func aligned(source transform.Source) string {
	first, _, _ := strings.Cut(source.Text, "\n")
	text := source.Text[min(max(-int(source.ColumnOffset), 0), len(first)):]
	for lines := source.LineOffset; lines < 0 && text != ""; lines++ {
		_, text, _ = strings.Cut(text, "\n")
	}
	return strings.Repeat("\n", min(max(int(source.LineOffset), 0), maxPadding)) + text
}

var throwKeyword = regexp.MustCompile(`\bthrow\s*$`)

// displayErrors runs fn. An error that escapes it gets the line that threw at the top of its stack.
func displayErrors(rt *host.Runtime, fn goja.Value, origin *goja.Object) (result goja.Value) {
	thrown := rt.Try(func() { result = rt.Call(fn, nil) })
	if thrown == nil {
		return result
	}
	frames := slices.DeleteFunc(rt.ThrowStack(thrown), engine.Frame.IsBuiltin)
	if engine.KindOf(thrown.Value()) == engine.KindError && len(frames) > 0 && !rt.Loader.HasExcerpt(thrown.Value()) {
		at := frames[0]
		if at.File == origin.Get("filename").String() && int64(at.Line) == origin.Get("lineOffset").ToInteger()+1 {
			at.Column -= int(max(origin.Get("columnOffset").ToInteger(), 0))
		}
		// An error that cannot take the excerpt is still the one to throw.
		_ = rt.Try(func() { rt.Loader.PrependExcerpt(thrown.Value().(*goja.Object), atThrowKeyword(rt, at)) })
	}
	panic(thrown)
}

// atThrowKeyword moves a place in `throw new Error()` from the error to the statement.
func atThrowKeyword(rt *host.Runtime, at engine.Frame) engine.Frame {
	text, _ := rt.Loader.Source(at.File)
	if lines := strings.SplitN(text, "\n", max(at.Line, 0)+1); at.Line > 0 && at.Line <= len(lines) {
		line := lines[at.Line-1]
		at.Column -= len(throwKeyword.FindString(line[:min(max(at.Column-1, 0), len(line))]))
	}
	return at
}
