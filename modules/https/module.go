// Package https is the built-in "https".
package https

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "https", Private: true}
