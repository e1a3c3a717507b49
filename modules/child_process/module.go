// Package childprocess is the built-in "child_process".
package childprocess

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "child_process", Private: true}
