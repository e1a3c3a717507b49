// Package zlib is the built-in "zlib".
package zlib

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "zlib", Private: true}
