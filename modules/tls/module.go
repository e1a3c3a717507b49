// Package tls is the built-in "tls".
package tls

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "tls", Private: true}
