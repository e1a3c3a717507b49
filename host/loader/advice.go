package loader

// Node's advice for a source that is written for the other kind of module.

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/resolve"
	"minijs/host/transform"
)

// explainMissingCommonJS adds to "require is not defined" and its like.
func (l *Loader) explainMissingCommonJS(m *esModule, thrown goja.Value) {
	if !engine.IsError(thrown) || textAt(thrown, "name") != "ReferenceError" {
		return
	}
	message, stack := textAt(thrown, "message"), textAt(thrown, "stack")
	name, ok := strings.CutSuffix(message, " is not defined")
	if !ok || !slices.Contains(commonJSParameters, name) {
		return
	}
	err, file, explained := thrown.(*goja.Object), resolve.Display(m.url), message+" in ES module scope"
	if name == "require" {
		explained += ", you can use import instead"
	}
	if scope, _ := l.resolver.Scope(file); scope != nil && scope.Type == "module" && resolve.Extension(file) == ".js" {
		explained += "\nThis file is being treated as an ES module because it has a '.js' file extension and '" + scope.File() +
			`' contains "type": "module". To treat it as a CommonJS script, rename it to use the '.cjs' file extension.`
	} else if m.awaits() && name == "require" && !transform.HasModuleSyntax(m.code.Source.Text) {
		explained = "Cannot determine intended module format because both 'require' and top-level await are present. " +
			"If the code is intended to be CommonJS, wrap await in an async function. " +
			"If the code is intended to be an ES module, replace require() with import."
		_ = err.Set("code", "ERR_AMBIGUOUS_MODULE_SYNTAX")
	}
	_ = err.Set("message", explained)
	_ = err.Set("stack", strings.Replace(stack, message, explained, 1))
}

// warnOfModuleSyntax does not wait for a tick, since the syntax error may end the program.
func (l *Loader) warnOfModuleSyntax(file, text string) {
	if !transform.HasModuleSyntax(text) {
		return
	}
	warning := l.engine.NewError(engine.Error, "Failed to load the ES module: "+file+
		`. Make sure to set "type": "module" in the nearest package.json file or use the .mjs extension.`)
	engine.Set(warning, "name", engine.String("Warning"))
	l.engine.CallMethod(l.host.Require("process"), "emit", engine.String("warning"), warning)
}

func (l *Loader) warnTypeless(file, href string) {
	scope, _ := l.resolver.Scope(file)
	if scope == nil || resolve.InNodeModules(file) || l.typeless[scope] {
		return
	}
	l.typeless[scope] = true
	l.host.Warn("Module type of "+href+" is not specified and it doesn't parse as CommonJS.\n"+
		"Reparsing as ES module because module syntax was detected. This incurs a performance overhead.\n"+
		`To eliminate this warning, add "type": "module" to `+scope.File()+".", "Warning", "MODULE_TYPELESS_PACKAGE_JSON")
}
