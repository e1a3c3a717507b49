// Package encoding is the built-in "encoding".
package encoding

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "encoding", Private: true}
