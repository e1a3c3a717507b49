package transform

import (
	"strings"
	"unicode/utf16"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"
)

// StripTypes turns TypeScript into JavaScript whose tokens lie at their original
// lines and columns, so that stacks need no source map.
func StripTypes(source Source) (text string, err error) {
	defer source.catch(&err)
	checkBracketDepth(source)
	result := api.Transform(source.Text, api.TransformOptions{
		Loader: api.LoaderTS, Sourcemap: api.SourceMapExternal, SourcesContent: api.SourcesContentExclude,
		MinifyWhitespace: true, Charset: api.CharsetUTF8, LegalComments: api.LegalCommentsNone,
		// As in Node, only what is marked as a type goes: an unused import still runs.
		TsconfigRaw: `{"compilerOptions": {"verbatimModuleSyntax": true, "useDefineForClassFields": true}}`,
	})
	if len(result.Errors) > 0 {
		failure := &SyntaxError{File: source.Name, Message: result.Errors[0].Text, Line: 1, Column: 1}
		if at := result.Errors[0].Location; at != nil {
			failure.Line, failure.Column, failure.Width = at.Line, columnAfter(at.LineText[:min(at.Column, len(at.LineText))]), max(at.Length, 1)
		}
		return "", failure
	}
	positions, err := sourcemap.Parse("", result.Map)
	if err != nil { // there was nothing but types
		return string(result.Code), nil
	}
	return spreadOut(string(result.Code), positions), nil
}

// maxBracketDepth is the parser's limit on nesting. esbuild has none of its own.
const maxBracketDepth = 10000

func checkBracketDepth(source Source) {
	l := lexer{text: source.Text}
	for l.advance(); l.current.kind != endOfInput; l.advance() {
		if l.current.depth > maxBracketDepth {
			panic(source.ErrorAt(l.current.start, tooDeepMessage))
		}
	}
}

// A cursor follows text by line, from 1, and UTF-16 column, as source maps do.
type cursor struct{ line, column int }

func (c *cursor) pass(text string) {
	for _, r := range text {
		if c.column += utf16.RuneLen(r); r == '\n' {
			c.line, c.column = c.line+1, 0
		}
	}
}

// spreadOut pads minified code until each token is where it came from.
func spreadOut(code string, positions *sourcemap.Consumer) string {
	var out strings.Builder
	generated, written, lastOrigin := cursor{line: 1}, cursor{line: 1}, cursor{}
	write := func(text string) {
		out.WriteString(text)
		written.pass(text)
	}
	l := lexer{text: code}
	for l.advance(); l.current.kind != endOfInput; l.advance() {
		gap := code[l.previous.end():l.current.start]
		generated.pass(gap)
		write(gap)
		_, _, line, column, ok := positions.Source(generated.line, generated.column)
		if origin := (cursor{line, column}); ok && origin != lastOrigin {
			if lastOrigin = origin; line > written.line && allowsLineBreak(l.previous, l.current) {
				write(strings.Repeat("\n", line-written.line))
			}
			if line == written.line {
				write(strings.Repeat(" ", max(column-written.column, 0)))
			}
		}
		generated.pass(l.current.text)
		write(l.current.text)
	}
	return out.String()
}

// allowsLineBreak is false where a break would end the statement.
func allowsLineBreak(before, after lexeme) bool {
	switch before.text {
	case "return", "throw", "yield", "async", "break", "continue", "using":
		return false
	}
	return !after.is("=>") && !after.is("using") && (!after.is("++") && !after.is("--") || before.is(";") || before.is("{"))
}
