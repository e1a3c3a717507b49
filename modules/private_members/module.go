// Package privatemembers offers those of Node's private members that widely
// used packages depend on. Each is a thin adapter over what minijs has.
package privatemembers

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('_http_common'), and lends the rest to the modules that show it.
var Module = host.Module{
	Name: "private_members", Source: source, Private: true,
	Subpaths: []host.Subpath{{Specifier: "_http_common", File: "http_common.js"}},
}
