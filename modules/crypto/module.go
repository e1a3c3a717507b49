// Package crypto is the built-in "crypto".
package crypto

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "crypto", Private: true}
