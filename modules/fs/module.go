// Package fs is the built-in "fs".
package fs

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "fs", Private: true}
