// Package internal holds the JavaScript that belongs to no one built-in.
package internal

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module serves the files of this folder, as in require('../internal/queue.js').
// It follows the modules of the folders below in any list, as their files share its prefix.
var Module = host.Module{
	Name:    "internal",
	Private: true,
	Source:  source,
	Globals: []host.Global{{Name: "DOMException", File: "dom_exception.js"}},
}
