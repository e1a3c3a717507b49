// Package domain is Node's deprecated domain module, which gulp still runs each task in.
package domain

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('domain').
var Module = host.Module{Name: "domain", Source: source}
