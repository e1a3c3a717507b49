// Package url is the built-in "url".
package url

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "url", Private: true}
