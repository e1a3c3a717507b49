// Package tty is the built-in "tty".
package tty

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "tty", Private: true}
