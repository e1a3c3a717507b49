// Package path is the built-in "path".
package path

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "path", Private: true}
