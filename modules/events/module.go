// Package events is the built-in "events".
package events

import "minijs/host"

// Module is the built-in.
var Module = host.Module{Name: "events", Private: true}
