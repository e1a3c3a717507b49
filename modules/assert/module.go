// Package assert is the built-in "assert".
package assert

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "assert", Private: true}
