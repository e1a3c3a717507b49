// Package diagnosticschannel is the built-in "diagnostics_channel".
package diagnosticschannel

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "diagnostics_channel", Private: true}
