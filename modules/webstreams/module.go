// Package webstreams is the built-in "webstreams".
package webstreams

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "webstreams", Private: true}
