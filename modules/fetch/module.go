// Package fetch is the fetch global with its classes, built on http and https.
package fetch

import (
	"embed"

	"minijs/host"
)

//go:embed *.js
var source embed.FS

// Module has only globals.
var Module = host.Module{
	Name: "fetch", Source: source, Private: true,
	Globals: []host.Global{
		{Name: "fetch", File: "index.js", Enumerable: true},
		{Name: "FormData", File: "form_data.js"},
		{Name: "Headers", File: "headers.js"},
		{Name: "Request", File: "request.js"},
		{Name: "Response", File: "response.js"},
	},
}
