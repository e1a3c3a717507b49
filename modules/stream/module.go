// Package stream is Node's stream module. It is all JavaScript, since programs subclass and patch every part of it.
package stream

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('stream').
var Module = host.Module{
	Name: "stream", Source: source,
	Subpaths: []host.Subpath{
		{Specifier: "stream/promises", File: "promises.js"},
		{Specifier: "stream/consumers", File: "consumers.js"},
	},
}
