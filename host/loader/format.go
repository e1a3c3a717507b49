package loader

// Decides whether a source is CommonJS, an ES module or JSON.

import (
	"errors"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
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
	formatWasm     format = "wasm"
)

func formatNamed(name goja.Value) format {
	if goja.IsString(name) {
		return format(name.String())
	}
	return formatUnknown
}

// formatOf goes by a file's extension, and then by its package's "type".
func (l *Loader) formatOf(file string) format {
	if l.options.OnlyModules && resolve.Extension(file) != ".json" {
		return formatModule
	}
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

func isTypeScript(file string) bool {
	extension := resolve.Extension(file)
	return extension == ".ts" || extension == ".mts" || extension == ".cts"
}

// compileAs compiles a file as CommonJS or as an ES module. When kind does not
// say which, it is a module if only that would compile.
func (l *Loader) compileAs(kind format, file, href, text string) (*transform.Program, *transform.Module) {
	name := file
	if kind == formatModule {
		name = href
	}
	l.sources[name] = text
	code := text
	if isTypeScript(file) && !l.options.NoStripTypes {
		code = l.StripTypes(name, text)
	}
	var scriptError error
	if kind != formatModule {
		var program *transform.Program
		if program, scriptError = l.compileWrapped(transform.Source{Name: file, Text: code}); scriptError == nil {
			return program, nil
		}
		if kind == formatCommonJS || l.options.NoDetectModule {
			l.warnOfModuleSyntax(file, code)
			l.checkCompiled(scriptError)
		}
	}
	l.sources[href] = text
	module, err := transform.CompileModule(transform.Source{Name: href, Text: code})
	if err != nil && !transform.HasModuleSyntax(code) {
		l.checkCompiled(scriptError)
	}
	l.checkCompiled(err)
	if kind == formatUnknown {
		l.warnTypeless(file, href)
	}
	return nil, module
}

// StripTypes turns TypeScript into JavaScript, or throws.
func (l *Loader) StripTypes(name, text string) string {
	text, err := transform.StripTypes(transform.Source{Name: name, Text: text})
	if failure, failed := errors.AsType[*transform.SyntaxError](err); failed {
		thrown := l.syntaxError(failure)
		engine.Set(thrown, "code", engine.String("ERR_INVALID_TYPESCRIPT_SYNTAX"))
		panic(thrown)
	}
	return text
}
