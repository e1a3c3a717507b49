// Package fetch is the built-in "fetch".
package fetch

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "fetch", Private: true}
