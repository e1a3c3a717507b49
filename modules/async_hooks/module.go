// Package asynchooks is the built-in "async_hooks".
package asynchooks

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "async_hooks", Private: true}
