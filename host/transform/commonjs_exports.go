package transform

import (
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// CommonJSExports are the names that an ES module may import from a CommonJS
// one. As in Node, they come from a few patterns in the text, not from running it.
type CommonJSExports struct {
	Names []string
	// Reexports are specifiers whose names it passes on.
	Reexports []string
}

type exportDetector struct {
	CommonJSExports
	// required maps a variable to the specifier that initialised it.
	required map[unistring.String]string
}

// member takes apart `object.name` and `object['name']`.
func member(expression ast.Expression) (object ast.Expression, name unistring.String) {
	switch e := expression.(type) {
	case *ast.DotExpression:
		return e.Left, e.Identifier.Name
	case *ast.BracketExpression:
		if literal, ok := e.Member.(*ast.StringLiteral); ok {
			return e.Left, literal.Value
		}
	}
	return nil, ""
}

func isMember(expression ast.Expression, objectName string, name unistring.String) bool {
	object, found := member(expression)
	return found == name && isName(object, objectName)
}

func isExports(expression ast.Expression) bool {
	return isName(expression, "exports") || isMember(expression, "module", "exports")
}

// firstArgument returns that of a call, or nil.
func firstArgument(expression ast.Expression) (callee, argument ast.Expression) {
	if call, ok := expression.(*ast.CallExpression); ok && len(call.ArgumentList) > 0 {
		return call.Callee, call.ArgumentList[0]
	}
	return nil, nil
}

func requiredBy(expression ast.Expression) (specifier string, ok bool) {
	callee, argument := firstArgument(expression)
	if literal, isText := argument.(*ast.StringLiteral); isText && isName(callee, "require") {
		return literal.Value.String(), true
	}
	return "", false
}

func (d *exportDetector) reexport(expression ast.Expression) bool {
	specifier, ok := requiredBy(expression)
	if ok {
		d.Reexports = append(d.Reexports, specifier)
	}
	return ok
}

func (d *exportDetector) assignment(e *ast.AssignExpression, text string) {
	if e.Operator != token.ASSIGN {
		return
	}
	if object, name := member(e.Left); isExports(object) {
		d.Names = append(d.Names, name.String())
	} else if isMember(e.Left, "module", "exports") {
		d.Reexports = nil
		if literal, ok := e.Right.(*ast.ObjectLiteral); ok {
			d.object(literal, text)
		}
		d.reexport(e.Right)
	}
}

// object reads `module.exports = { … }` as far as its values are bare words.
func (d *exportDetector) object(literal *ast.ObjectLiteral, text string) {
	for _, property := range literal.Value {
		switch p := property.(type) {
		case *ast.PropertyShort:
			d.Names = append(d.Names, p.Name.Name.String())
		case *ast.SpreadElement:
			if !d.reexport(p.Expression) && !is[*ast.Identifier](p.Expression) {
				return
			}
		case *ast.PropertyKeyed:
			key, isText := p.Key.(*ast.StringLiteral)
			first := lexemeAt(text, offsetOf(p.Value.Idx0()))
			if !isText || p.Computed || first.kind != word || p.Kind == ast.PropertyKindGet || p.Kind == ast.PropertyKindSet {
				return
			}
			if d.Names = append(d.Names, key.Value.String()); first.end() != offsetOf(p.Value.Idx1()) {
				return
			}
		}
	}
}

func (d *exportDetector) declaration(binding *ast.Binding) {
	value := binding.Initializer
	if callee, argument := firstArgument(value); isName(callee, "_interopRequireWildcard") {
		value = argument
	}
	if specifier, ok := requiredBy(value); ok && is[*ast.Identifier](binding.Target) {
		if d.required == nil {
			d.required = map[unistring.String]string{}
		}
		d.required[binding.Target.(*ast.Identifier).Name] = specifier
	}
}

func (d *exportDetector) call(call *ast.CallExpression) {
	arguments := call.ArgumentList
	if len(arguments) == 0 {
		return
	}
	object, name := member(call.Callee)
	if id, ok := call.Callee.(*ast.Identifier); ok {
		name = id.Name
	}
	switch name {
	case "__exportStar", "__export": // TypeScript's `export *`
		d.reexport(arguments[0])
	case "forEach": // Babel's: Object.keys(required).forEach(function (key) { if (key === "default" …
		callee, argument := firstArgument(object)
		id, isVariable := argument.(*ast.Identifier)
		copier, isFunction := arguments[0].(*ast.FunctionLiteral)
		if isVariable && isFunction && isMember(callee, "Object", "keys") && d.required[id.Name] != "" &&
			strings.Contains(copier.Source, "default") && strings.Contains(copier.Source, "exports") {
			d.Reexports = append(d.Reexports, d.required[id.Name])
		}
	case "defineProperty":
		if len(arguments) == 3 && isName(object, "Object") && isExports(arguments[0]) && isPlainDescriptor(arguments[2]) {
			if key, ok := arguments[1].(*ast.StringLiteral); ok {
				d.Names = append(d.Names, key.Value.String())
			}
		}
	}
}

// isPlainDescriptor accepts a value, or a getter that only returns a variable or
// a property of one: reading it has no side effects.
func isPlainDescriptor(expression ast.Expression) bool {
	descriptor, ok := expression.(*ast.ObjectLiteral)
	if !ok {
		return false
	}
	for _, property := range descriptor.Value {
		keyed, ok := property.(*ast.PropertyKeyed)
		if !ok || !is[*ast.StringLiteral](keyed.Key) {
			return false
		}
		switch keyed.Key.(*ast.StringLiteral).Value {
		case "enumerable":
		case "value":
			return true
		case "get":
			getter, ok := keyed.Value.(*ast.FunctionLiteral)
			if !ok || len(getter.Body.List) != 1 || !is[*ast.ReturnStatement](getter.Body.List[0]) {
				return false
			}
			result := getter.Body.List[0].(*ast.ReturnStatement).Argument
			object, _ := member(result)
			return is[*ast.Identifier](result) || is[*ast.Identifier](object)
		default:
			return false
		}
	}
	return false
}
