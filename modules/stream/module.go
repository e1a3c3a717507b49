// Package stream is the built-in "stream".
package stream

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "stream", Private: true}
