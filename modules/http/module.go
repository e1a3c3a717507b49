// Package http is the built-in "http".
package http

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "http", Private: true}
