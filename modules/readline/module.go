// Package readline is the built-in "readline".
package readline

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "readline", Private: true}
