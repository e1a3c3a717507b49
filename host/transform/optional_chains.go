// goja compiles an optional chain to jumps to its end, which forget what the calls
// that they skip have already pushed on the stack.

package transform

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

func (r *rewriter) chain(chain *ast.OptionalChain) *ast.OptionalChain {
	chain.Expression = r.expression(chain.Expression)
	return chain
}

// balanced returns the expression that holds chain, with a repair of the stack if it may need one.
func (r *rewriter) balanced(chain *ast.OptionalChain, whole ast.Expression) ast.Expression {
	for link := chain.Expression; link != nil; link = linkBefore(link) {
		if call, ok := link.(*ast.CallExpression); ok && (hasSpread(call) || !isMemberOrName(call.Callee)) {
			b := builder(whole.Idx0())
			opening, closing := r.mends.ChainMarks()
			return b.same(b.mark(opening), b.same(whole, b.mark(closing)))
		}
	}
	return whole
}

// callee walks what is called. A chain in parentheses that ends in a member keeps its receiver.
// It needs no repair, since the call throws if the chain stops short.
func (r *rewriter) callee(callee ast.Expression) ast.Expression {
	if chain, ok := callee.(*ast.OptionalChain); ok && isMemberOrName(chain.Expression) {
		return r.chain(chain)
	}
	if global := r.globalCallee(callee); global != nil {
		return global
	}
	return r.expression(callee)
}

// mendSpreadOnChain turns (a?.b)(...c) into (a ?? {}).b(...c), with an object that has nothing.
// Otherwise, when the chain stops short, goja takes the first argument for the function.
func (r *rewriter) mendSpreadOnChain(call *ast.CallExpression) {
	chain, ok := call.Callee.(*ast.OptionalChain)
	if !ok || !hasSpread(call) || !isMemberOrName(chain.Expression) {
		return
	}
	member, b := chain.Expression, builder(chain.Idx0())
	object := objectOf(member)
	if optional, ok := (*object).(*ast.Optional); ok {
		*object = optional.Expression
	}
	nothing := &ast.ObjectLiteral{LeftBrace: file.Idx(b), RightBrace: file.Idx(b), Value: []ast.Property{
		&ast.PropertyKeyed{Key: b.text("__proto__"), Kind: ast.PropertyKindValue, Value: &ast.NullLiteral{Idx: file.Idx(b)}},
	}}
	chain.Expression = *object
	*object = &ast.BinaryExpression{Operator: token.COALESCE, Left: r.balanced(chain, chain), Right: nothing}
	call.Callee = member
}

func hasSpread(call *ast.CallExpression) bool {
	return slices.ContainsFunc(call.ArgumentList, func(argument ast.Expression) bool { return is[*ast.SpreadElement](argument) })
}

func isMemberOrName(expression ast.Expression) bool {
	if optional, ok := expression.(*ast.Optional); ok {
		expression = optional.Expression
	}
	return objectOf(expression) != nil || is[*ast.Identifier](expression)
}

// objectOf returns the place of the object in a member expression, or nil for any other.
func objectOf(member ast.Expression) *ast.Expression {
	switch m := member.(type) {
	case *ast.DotExpression:
		return &m.Left
	case *ast.PrivateDotExpression:
		return &m.Left
	case *ast.BracketExpression:
		return &m.Left
	}
	return nil
}

// linkBefore returns nil at the start of a chain.
func linkBefore(link ast.Expression) ast.Expression {
	switch l := link.(type) {
	case *ast.CallExpression:
		return l.Callee
	case *ast.Optional:
		return l.Expression
	}
	if object := objectOf(link); object != nil {
		return *object
	}
	return nil
}
