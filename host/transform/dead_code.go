// goja compiles the code that a constant test rules out into a program that it throws away. But it
// remembers where a break or continue stood in there, and later overwrites that place in the real one.

package transform

import "github.com/dop251/goja/ast"

// guarded walks the statements that a test decides on, and hides a constant test from goja if they jump.
func (r *rewriter) guarded(test ast.Expression, walk func()) ast.Expression {
	test, jumpsBefore := r.expression(test), r.function.jumps
	if walk(); test == nil || r.function.jumps == jumpsBefore {
		return test
	}
	return &ast.SequenceExpression{Sequence: []ast.Expression{test}}
}

// loopTest spares `while (true)` its test, since that rules nothing out.
func (r *rewriter) loopTest(test ast.Expression, body *ast.Statement) ast.Expression {
	walk := func() { *body = r.statement(*body) }
	if literal, ok := test.(*ast.BooleanLiteral); ok && literal.Value {
		walk()
		return test
	}
	return r.guarded(test, walk)
}
