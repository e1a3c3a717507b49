// Package buffer is the built-in "buffer".
package buffer

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "buffer", Private: true}
