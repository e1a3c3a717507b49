// Package test is node:test, for test files that are run as scripts.
package test

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('node:test'). Without the prefix, the name is left to npm.
var Module = host.Module{
	Name: "test", Source: source, Private: true,
	Subpaths: []host.Subpath{{Specifier: "node:test", File: "index.js"}},
}
