// Package https is Node's https module: the classes of http, over tls.
package https

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('https').
var Module = host.Module{Name: "https", Source: source}
