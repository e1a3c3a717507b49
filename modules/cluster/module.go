// Package cluster is Node's cluster module: processes that share ports.
package cluster

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('cluster').
var Module = host.Module{Name: "cluster", Source: source}
