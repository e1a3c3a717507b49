// Package readline is Node's readline module: lines from a stream, and line editing on a terminal.
package readline

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('readline').
var Module = host.Module{
	Name: "readline", Source: source,
	Subpaths: []host.Subpath{{Specifier: "readline/promises", File: "promises.js"}},
}
