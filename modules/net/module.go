// Package net is the built-in "net".
package net

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "net", Private: true}
