// Package process is the built-in "process".
package process

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "process", Private: true}
