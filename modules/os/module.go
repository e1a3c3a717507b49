// Package os is the built-in "os".
package os

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "os", Private: true}
