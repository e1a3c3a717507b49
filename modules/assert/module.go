// Package assert is Node's assert module. The deep comparisons are util's.
package assert

import (
	"embed"
	"strings"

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

// searchedFrames reaches past assert's own frames.
const searchedFrames = 8

func bind(rt *host.Runtime, binding *goja.Object) {
	// callerSource() is the text of the script's call into assert, or empty.
	rt.SetFunc(binding, "callerSource", 0, func(goja.FunctionCall) goja.Value {
		for _, frame := range rt.CallStack(searchedFrames) {
			if frame.IsBuiltin() {
				continue
			}
			script, _ := rt.Loader.Source(frame.File)
			if lines := strings.SplitN(script, "\n", frame.Line+1); frame.Line <= len(lines) {
				return engine.String(callAt([]rune(lines[frame.Line-1]), frame.Column-1))
			}
			break
		}
		return engine.String("")
	})
}
