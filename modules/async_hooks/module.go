// Package asynchooks is AsyncLocalStorage and AsyncResource, on the async
// context that the host's callback scope carries.
package asynchooks

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('async_hooks').
var Module = host.Module{Name: "async_hooks", Source: source}
