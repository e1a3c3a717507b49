// Package diagnosticschannel is named channels that libraries publish to.
package diagnosticschannel

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('diagnostics_channel').
var Module = host.Module{Name: "diagnostics_channel", Source: source}
