package loader

// Shows the source line behind an error.

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// excerptWidth is the most of a source line that an excerpt shows, which
// matters for minified code.
const excerptWidth = 400

// Source returns the text of a file that has been loaded, by its name in stacks.
func (l *Loader) Source(file string) (string, bool) {
	text, ok := l.sources[file]
	return text, ok
}

// Excerpt shows a position as "file:line", the source line, and a caret.
func (l *Loader) Excerpt(at engine.Frame) string { return l.underline(at, 1) }

// HasExcerpt reports whether an error's stack already shows where in the source
// it arose, as that of a syntax error does.
func (l *Loader) HasExcerpt(thrown goja.Value) bool {
	return l.excerpted != nil && l.excerpted.SameAs(thrown)
}

// ExcerptSite returns where an error that [Loader.HasExcerpt] arose.
func (l *Loader) ExcerptSite() engine.Frame { return l.excerptedAt }

func (l *Loader) underline(at engine.Frame, width int) string {
	heading := fmt.Sprintf("%s:%d\n", at.File, at.Line)
	source := l.sources[at.File]
	lines := strings.SplitN(source, "\n", at.Line+1)
	if source == "" || at.Line < 1 || at.Line > len(lines) {
		return heading
	}
	line := []rune(strings.TrimSuffix(lines[at.Line-1], "\r"))
	units := utf16.Encode(line)
	column := len(utf16.Decode(units[:min(max(at.Column-1, 0), len(units))]))
	start := max(column-excerptWidth/2, 0)
	indent := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, string(line[start:column]))
	carets := strings.Repeat("^", min(width, excerptWidth/2))
	return heading + string(line[start:min(start+excerptWidth, len(line))]) + "\n" + indent + carets + "\n"
}

// PrependExcerpt puts the source of a position at the top of an error's stack, if that is text.
func (l *Loader) PrependExcerpt(err *goja.Object, at engine.Frame) {
	if goja.IsString(engine.Get(err, "stack")) {
		l.withExcerpt(err, at, 1)
	}
}

// withExcerpt puts the source of a position at the top of an error's stack.
func (l *Loader) withExcerpt(err *goja.Object, at engine.Frame, width int) *goja.Object {
	engine.SetHidden(err, "stack", engine.String(l.underline(at, width)+"\n"+engine.Get(err, "stack").String()))
	l.excerpted, l.excerptedAt = err, at
	return err
}
