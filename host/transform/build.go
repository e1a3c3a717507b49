package transform

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// A builder makes nodes that claim to be at its position. The variables that it
// introduces start with "%", so that no script can name them.
type builder file.Idx

func (b builder) name(name unistring.String) *ast.Identifier {
	return &ast.Identifier{Name: name, Idx: file.Idx(b)}
}

func (b builder) text(value unistring.String) *ast.StringLiteral {
	return &ast.StringLiteral{Idx: file.Idx(b), Value: value}
}

func (b builder) number(value int) ast.Expression {
	return &ast.NumberLiteral{Idx: file.Idx(b), Value: int64(value)}
}

func (b builder) boolean(value bool) ast.Expression {
	return &ast.BooleanLiteral{Idx: file.Idx(b), Value: value}
}

func (b builder) dot(object ast.Expression, name unistring.String) ast.Expression {
	return &ast.DotExpression{Left: object, Identifier: *b.name(name)}
}

// call is object.method(...arguments).
func (b builder) call(object ast.Expression, method unistring.String, arguments ...ast.Expression) ast.Expression {
	return b.invoke(b.dot(object, method), arguments...)
}

func (b builder) invoke(callee ast.Expression, arguments ...ast.Expression) ast.Expression {
	return &ast.CallExpression{Callee: callee, ArgumentList: arguments, LeftParenthesis: file.Idx(b), RightParenthesis: file.Idx(b)}
}

func (b builder) assign(target, value ast.Expression) ast.Expression {
	return &ast.AssignExpression{Operator: token.ASSIGN, Left: target, Right: value}
}

// mark is a placeholder of the engine's.
func (b builder) mark(pattern string) ast.Expression {
	return &ast.RegExpLiteral{Idx: file.Idx(b), Pattern: pattern}
}

func (b builder) same(left, right ast.Expression) ast.Expression {
	return &ast.BinaryExpression{Operator: token.STRICT_EQUAL, Left: left, Right: right}
}

// bare is (0, value): the value without the name or receiver that its place would give.
func (b builder) bare(value ast.Expression) ast.Expression {
	return &ast.SequenceExpression{Sequence: []ast.Expression{b.number(0), value}}
}

func (b builder) yield(value ast.Expression) *ast.YieldExpression {
	return &ast.YieldExpression{Yield: file.Idx(b), Argument: value}
}

func (b builder) parameters(names ...unistring.String) *ast.ParameterList {
	list := &ast.ParameterList{Opening: file.Idx(b), Closing: file.Idx(b)}
	for _, name := range names {
		list.List = append(list.List, &ast.Binding{Target: b.name(name)})
	}
	return list
}

func (b builder) arrow(result ast.Expression, parameters ...unistring.String) ast.Expression {
	return &ast.ArrowFunctionLiteral{
		Start: file.Idx(b), End: file.Idx(b), ParameterList: b.parameters(parameters...), Body: &ast.ExpressionBody{Expression: result},
	}
}

func (b builder) function(parameters *ast.ParameterList, body ...ast.Statement) *ast.FunctionLiteral {
	return &ast.FunctionLiteral{Function: file.Idx(b), ParameterList: parameters, Body: b.block(body...)}
}

func (b builder) useStrict() ast.Statement {
	return b.do(&ast.StringLiteral{Idx: file.Idx(b), Literal: `"use strict"`, Value: "use strict"})
}

func (b builder) variable(id *ast.Identifier) *ast.VariableDeclaration {
	return &ast.VariableDeclaration{Var: file.Idx(b), List: []*ast.Binding{{Target: id}}}
}

func (b builder) do(expression ast.Expression) ast.Statement {
	return &ast.ExpressionStatement{Expression: expression}
}

// doQuietly evaluates an expression without changing the value of a script.
func (b builder) doQuietly(expression ast.Expression) ast.Statement {
	value := &ast.SequenceExpression{Sequence: []ast.Expression{expression, b.number(0)}}
	return b.declare(token.CONST, &ast.ObjectPattern{LeftBrace: file.Idx(b), RightBrace: file.Idx(b)}, value)
}

func (b builder) declare(kind token.Token, target ast.BindingTarget, value ast.Expression) *ast.LexicalDeclaration {
	return &ast.LexicalDeclaration{Idx: file.Idx(b), Token: kind, List: []*ast.Binding{{Target: target, Initializer: value}}}
}

func (b builder) block(statements ...ast.Statement) *ast.BlockStatement {
	return &ast.BlockStatement{LeftBrace: file.Idx(b), RightBrace: file.Idx(b), List: statements}
}

func (b builder) while(test ast.Expression, body ast.Statement) ast.Statement {
	return &ast.WhileStatement{While: file.Idx(b), Test: test, Body: body}
}

// try is `try { body } catch (error) { holder.fail(error) } finally { … }`.
func (b builder) try(body []ast.Statement, holder unistring.String, finally ...ast.Statement) ast.Statement {
	statement := &ast.TryStatement{Try: file.Idx(b), Body: b.block(body...), Catch: &ast.CatchStatement{
		Catch: file.Idx(b), Parameter: b.name("%error"), Body: b.block(b.do(b.call(b.name(holder), "fail", b.name("%error")))),
	}}
	if len(finally) > 0 {
		statement.Finally = b.block(finally...)
	}
	return statement
}

// labelled puts labels, outermost first, on a statement.
func labelled(labels []*ast.Identifier, statement ast.Statement) ast.Statement {
	if len(labels) == 0 {
		return statement
	}
	return &ast.LabelledStatement{Label: labels[0], Colon: labels[0].Idx, Statement: labelled(labels[1:], statement)}
}

// splitDirectives separates "use strict" and its like from the rest of a body.
func splitDirectives(body []ast.Statement) (directives, rest []ast.Statement, strict bool) {
	for at, statement := range body {
		var literal *ast.StringLiteral
		if expression, ok := statement.(*ast.ExpressionStatement); ok {
			literal, _ = expression.Expression.(*ast.StringLiteral)
		}
		if literal == nil {
			return body[:at:at], body[at:], strict
		}
		strict = strict || literal.Literal == `"use strict"` || literal.Literal == `'use strict'`
	}
	return body, nil, strict
}
