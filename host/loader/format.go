package loader

import (
	"github.com/dop251/goja"

	"minijs/host/resolve"
)

// A format says how a source is to be run. The values are Node's names.
type format string

const (
	// formatUnknown leaves it to the source's syntax.
	formatUnknown  format = ""
	formatCommonJS format = "commonjs"
	formatModule   format = "module"
	formatJSON     format = "json"
	formatBuiltin  format = "builtin"
)

func formatNamed(name goja.Value) format {
	if goja.IsString(name) {
		return format(name.String())
	}
	return formatUnknown
}

// formatOf goes by a file's extension, and then by its package's "type".
func (l *Loader) formatOf(file string) format {
	switch resolve.Extension(file) {
	case ".cjs", ".cts":
		return formatCommonJS
	case ".mjs", ".mts":
		return formatModule
	case ".json":
		return formatJSON
	case ".js", ".ts", "":
		scope, err := l.resolver.Scope(file)
		l.checkResolved(err)
		if scope != nil {
			return format(scope.Type)
		}
	}
	return formatUnknown
}
