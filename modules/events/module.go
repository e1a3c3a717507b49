// Package events is Node's events module, with the web's EventTarget, AbortController and DOMException.
package events

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('events').
var Module = host.Module{Name: "events", Source: source}
