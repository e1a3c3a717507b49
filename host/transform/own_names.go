// goja leaves the value on its stack when sloppy code assigns to the name of the function
// expression that it is in, which must do nothing.

package transform

import "github.com/dop251/goja/ast"

// ownNameTarget returns `[name][0]`, which reads as the function and forgets what it is given.
// It returns nil for any other name.
func (r *rewriter) ownNameTarget(id *ast.Identifier) ast.Expression {
	if r.function.strict {
		return nil
	}
	named := r.scope
	for named != nil && named.ownName != id.Name {
		named = named.outer
	}
	if named == nil {
		return nil
	}
	for s := r.scope; s != named; s = s.outer {
		if s.isWith || s.lookUp(id.Name) != undeclared {
			return nil
		}
	}
	holder := &ast.ArrayLiteral{LeftBracket: id.Idx, RightBracket: id.Idx, Value: []ast.Expression{id}}
	return &ast.BracketExpression{Left: holder, Member: builder(id.Idx).number(0), LeftBracket: id.Idx, RightBracket: id.Idx}
}
