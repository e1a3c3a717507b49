// Package timers is the built-in "timers".
package timers

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "timers", Private: true}
