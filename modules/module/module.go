// Package module is the built-in "module".
package module

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "module", Private: true}
