// In a stack, V8 calls an anonymous function after the assignment that it stands in.

package transform

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// maxInferenceDepth keeps the search from being quadratic in a long chain of assignments.
const maxInferenceDepth = 4

func (r *rewriter) inferNames(assignment *ast.AssignExpression) {
	if assignment.Operator == token.ASSIGN {
		r.inferNamesIn(assignment.Right, assignment.Left, 0)
	}
}

// inferNamesIn notes a name for each function that may be the value, or an element of it.
func (r *rewriter) inferNamesIn(value, target ast.Expression, depth int) {
	if depth > maxInferenceDepth {
		return
	}
	var parts []ast.Expression
	switch v := value.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		if depth > 0 || !is[*ast.Identifier](target) { // which the language names itself
			r.noteName(v, target)
		}
	case *ast.ConditionalExpression:
		parts = []ast.Expression{v.Consequent, v.Alternate}
	case *ast.BinaryExpression:
		parts = []ast.Expression{v.Left, v.Right}
	case *ast.ArrayLiteral:
		parts = v.Value
	case *ast.AssignExpression:
		// Of a chain of assignments, members count, and variables only if they come last.
		if !is[*ast.Identifier](target) {
			parts = []ast.Expression{v.Right}
		}
	}
	for _, part := range parts {
		r.inferNamesIn(part, target, depth+1)
	}
}

func (r *rewriter) noteName(function ast.Node, target ast.Expression) {
	name, isNamed := r.inferred[function]
	// A capital marks the enclosing function as a constructor.
	if first, _ := utf8.DecodeRuneInString(r.function.name.String()); !isNamed && unicode.IsUpper(first) {
		name = r.function.name.String()
	}
	r.inferred[function] = strings.Trim(name+"."+pathOf(target, 0), ".")
}

// pathOf spells a member expression, without `this` and `prototype`.
func pathOf(target ast.Expression, depth int) string {
	const longestPath = 32
	var key string
	switch t := target.(type) {
	case *ast.Identifier:
		return t.Name.String()
	case *ast.DotExpression:
		key = t.Identifier.Name.String()
	case *ast.PrivateDotExpression:
		key = "#" + t.Identifier.Name.String()
	case *ast.BracketExpression:
		key = "<computed>"
		if literal, ok := t.Member.(*ast.StringLiteral); ok {
			key = literal.Value.String()
		}
	default:
		return ""
	}
	if key == "prototype" {
		key = ""
	}
	if depth == longestPath {
		return key
	}
	return strings.Trim(pathOf(*objectOf(target), depth+1)+"."+key, ".")
}

func (r *rewriter) applyInferredName(function ast.Node, source string) {
	if name := r.inferred[function]; name != "" && source != "" {
		r.mends.InferName(source, name)
	}
	delete(r.inferred, function)
}
