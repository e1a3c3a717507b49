// Package dns is the built-in "dns".
package dns

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "dns", Private: true}
