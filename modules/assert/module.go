// Package assert is Node's assert module. The deep comparisons are util's.
package assert

import (
	"embed"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

//go:embed *.js
var source embed.FS

// Module is require('assert').
var Module = host.Module{
	Name: "assert", Source: source, Binding: bind,
	Subpaths: []host.Subpath{{Specifier: "assert/strict", File: "strict.js"}},
}

func bind(rt *host.Runtime, binding *goja.Object) {
	// callerSource() is the text of the script's call into assert, or empty.
	rt.SetFunc(binding, "callerSource", 0, func(goja.FunctionCall) goja.Value {
		site := rt.Caller()
		if site.IsZero() {
			return engine.String("")
		}
		text, offset := site.Source()
		before := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
		after, _, _ := strings.Cut(text[offset:], "\n")
		return engine.String(callAt([]rune(before+after), utf8.RuneCountInString(before)))
	})
}
