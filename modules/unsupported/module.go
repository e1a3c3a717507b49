// Package unsupported stands in for the modules of Node's that minijs lacks.
// Packages load these without calling them, so they load, and throw on use.
package unsupported

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module serves each of its subpaths from the file of that name.
var Module = host.Module{Name: "unsupported", Private: true, Source: source, Subpaths: []host.Subpath{
	{Specifier: "inspector", File: "inspector.js"},
	{Specifier: "inspector/promises", File: "inspector_promises.js"},
	{Specifier: "trace_events", File: "trace_events.js"},
	{Specifier: "wasi", File: "wasi.js"},
	{Specifier: "node:sea", File: "sea.js"},
	{Specifier: "node:sqlite", File: "sqlite.js"},
}}
