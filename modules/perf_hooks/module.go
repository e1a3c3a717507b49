// Package perfhooks is the built-in "perf_hooks".
package perfhooks

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "perf_hooks", Private: true}
