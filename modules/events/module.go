// Package events is Node's events module, with the web's EventTarget, AbortController and DOMException.
package events

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module is require('events').
var Module = host.Module{
	Name: "events", Source: source, Binding: bind,
	Globals: []host.Global{
		{Name: "AbortController", File: "abort.js"},
		{Name: "AbortSignal", File: "abort.js"},
		{Name: "CustomEvent", File: "event.js"},
		{Name: "Event", File: "event.js"},
		{Name: "EventTarget", File: "event_target.js"},
	},
}
