// Package vm is the built-in "vm".
package vm

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "vm", Private: true}
