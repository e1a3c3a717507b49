// Package stream is Node's stream module. It is all JavaScript, since programs subclass and patch every part of it.
package stream

import (
	"embed"

	"minijs/host"
)

//go:embed *.js aliases
var source embed.FS

// Module is require('stream').
var Module = host.Module{
	Name: "stream", Source: source,
	Subpaths: []host.Subpath{
		{Specifier: "stream/promises", File: "promises.js"},
		{Specifier: "stream/consumers", File: "consumers.js"},
		{Specifier: "_stream_duplex", File: "aliases/duplex.js"},
		{Specifier: "_stream_passthrough", File: "aliases/passthrough.js"},
		{Specifier: "_stream_readable", File: "aliases/readable.js"},
		{Specifier: "_stream_transform", File: "aliases/transform.js"},
		{Specifier: "_stream_writable", File: "aliases/writable.js"},
	},
}
