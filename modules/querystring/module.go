// Package querystring is the built-in "querystring".
package querystring

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "querystring", Private: true}
