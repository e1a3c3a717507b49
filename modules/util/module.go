// Package util is the built-in "util".
package util

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "util", Private: true}
