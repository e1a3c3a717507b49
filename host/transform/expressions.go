package transform

import (
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

func (r *rewriter) expressions(list []ast.Expression) {
	for at, expression := range list {
		list[at] = r.expression(expression)
	}
}

func (r *rewriter) expression(expression ast.Expression) ast.Expression {
	r.descend()
	defer func() { r.depth-- }()
	if rewritten := r.inContext(expression); rewritten != nil {
		return rewritten
	}
	switch e := expression.(type) {
	case *ast.Identifier:
		return r.reference(e)
	case *ast.DotExpression:
		if r.isImportKeyword(e.Left) {
			return r.importMeta(e)
		}
		e.Left = r.expression(e.Left)
	case *ast.PrivateDotExpression:
		e.Left = r.expression(e.Left)
	case *ast.BracketExpression:
		e.Left, e.Member = r.expression(e.Left), r.expression(e.Member)
	case *ast.CallExpression:
		return r.call(e)
	case *ast.NewExpression:
		e.Callee = r.expression(e.Callee)
		r.expressions(e.ArgumentList)
	case *ast.BinaryExpression:
		e.Left, e.Right = r.expression(e.Left), r.expression(e.Right)
		if e.Operator == token.EXPONENT {
			// This keeps goja's compiler from working out a constant power, which only the engine does right.
			e.Left = &ast.SequenceExpression{Sequence: []ast.Expression{e.Left}}
		}
	case *ast.AssignExpression:
		r.exports.assignment(e, r.source.Text)
		r.inferNames(e)
		e.Right, e.Left = r.named(e.Left, e.Right), r.target(e.Left)
	case *ast.UnaryExpression:
		if e.Operator == token.INCREMENT || e.Operator == token.DECREMENT {
			e.Operand = r.target(e.Operand)
		} else if chain, ok := e.Operand.(*ast.OptionalChain); ok && e.Operator == token.DELETE {
			return r.balanced(r.chain(chain), e)
		} else if e.Operator == token.DELETE && !isMemberOrName(e.Operand) {
			// goja does not evaluate such an operand where the result is unused.
			return &ast.SequenceExpression{Sequence: []ast.Expression{r.expression(e.Operand), builder(e.Idx).boolean(true)}}
		} else {
			e.Operand = r.expression(e.Operand)
		}
	case *ast.ConditionalExpression:
		e.Test, e.Consequent, e.Alternate = r.expression(e.Test), r.expression(e.Consequent), r.expression(e.Alternate)
	case *ast.SequenceExpression:
		r.expressions(e.Sequence)
	case *ast.ArrayLiteral:
		r.expressions(e.Value)
	case *ast.ObjectLiteral:
		return r.object(e)
	case *ast.TemplateLiteral:
		e.Tag = r.callee(e.Tag)
		r.expressions(e.Expressions)
	case *ast.SpreadElement:
		e.Expression = r.expression(e.Expression)
	case *ast.OptionalChain:
		return r.balanced(r.chain(e), e)
	case *ast.Optional:
		// (a?.b)?.c means a?.b?.c.
		if inner, ok := e.Expression.(*ast.OptionalChain); ok {
			e.Expression = inner.Expression
		}
		e.Expression = r.expression(e.Expression)
	case *ast.FunctionLiteral:
		return r.named(nil, e)
	case *ast.ArrowFunctionLiteral:
		r.arrow(e)
	case *ast.ClassLiteral:
		r.class(e)
	case *ast.AwaitExpression:
		return r.await(builder(e.Await), builder(e.Await).placed(r.expression(e.Argument)))
	case *ast.YieldExpression:
		return r.yield(e)
	case *ast.RegExpLiteral:
		placeholder, err := r.mends.RegExpLiteral(e.Pattern, e.Flags)
		if err != nil {
			r.fail(e.Idx, err.Error())
		}
		e.Pattern, e.Flags = placeholder, ""
	case *ast.MetaProperty:
		if r.function.inModuleBody {
			r.fail(e.Idx, "new.target expression is not allowed here")
		}
		r.function.readsNewTarget()
	}
	return expression
}

func (r *rewriter) object(object *ast.ObjectLiteral) ast.Expression {
	hasAsyncGenerators := false
	for at, property := range object.Value {
		switch p := property.(type) {
		case *ast.PropertyShort:
			if value := r.reference(&p.Name); !is[*ast.Identifier](value) {
				object.Value[at] = longhand(p, value)
			}
		case *ast.PropertyKeyed:
			p.Key = r.key(p.Key)
			if key, ok := p.Key.(*ast.StringLiteral); ok && key.Value == "__proto__" && p.Kind != ast.PropertyKindValue {
				p.Computed = true // goja would take a method of that name for the prototype
			}
			if literal, ok := p.Value.(*ast.FunctionLiteral); ok {
				hasAsyncGenerators = r.functionExpression(literal) || hasAsyncGenerators
			} else {
				p.Value = r.expression(p.Value)
			}
		default:
			r.expression(p)
		}
	}
	if b := builder(object.LeftBrace); hasAsyncGenerators {
		return b.call(r.support(b, "generators"), "adoptMembers", object)
	}
	return object
}

// longhand spells out `{ name }`. The key is computed, lest it be __proto__.
func longhand(short *ast.PropertyShort, value ast.Expression) ast.Property {
	key := builder(short.Name.Idx).text(short.Name.Name)
	return &ast.PropertyKeyed{Key: key, Computed: true, Kind: ast.PropertyKindValue, Value: value}
}

// key walks a property's key, where the scanner took `import() {}` for a call.
func (r *rewriter) key(key ast.Expression) ast.Expression {
	if literal, ok := key.(*ast.StringLiteral); ok && literal.Value == importStandIn && r.saysImport(literal.Idx) {
		literal.Value = "import"
	}
	return r.expression(key)
}

// binding walks a pattern that declares names.
func (r *rewriter) binding(pattern ast.Expression) { r.pattern(pattern, r.checkName) }

// target walks what is assigned to.
func (r *rewriter) target(pattern ast.Expression) ast.Expression {
	return r.pattern(pattern, r.assigned)
}

// pattern replaces each name in a pattern by what visit returns.
func (r *rewriter) pattern(pattern ast.Expression, visit func(*ast.Identifier) ast.Expression) ast.Expression {
	switch p := pattern.(type) {
	case *ast.Identifier:
		return visit(p)
	case *ast.AssignExpression:
		p.Right, p.Left = r.named(p.Left, p.Right), r.pattern(p.Left, visit)
	case *ast.PropertyKeyed:
		p.Key, p.Value = r.key(p.Key), r.pattern(p.Value, visit)
	case *ast.PropertyShort:
		p.Initializer = r.named(&p.Name, p.Initializer)
		if target := visit(&p.Name); !is[*ast.Identifier](target) {
			if b := builder(p.Name.Idx); p.Initializer != nil {
				target = b.assign(target, b.namedAfter(&ast.Binding{Target: &p.Name, Initializer: p.Initializer}))
			}
			return longhand(p, target)
		}
	case *ast.ArrayPattern:
		for at, element := range p.Elements {
			p.Elements[at] = r.pattern(element, visit)
		}
		p.Rest = r.pattern(p.Rest, visit)
	case *ast.ObjectPattern:
		for at, property := range p.Properties {
			p.Properties[at] = r.pattern(property, visit).(ast.Property)
		}
		p.Rest = r.pattern(p.Rest, visit)
	default:
		if dot, ok := pattern.(*ast.DotExpression); ok && r.isImportKeyword(dot.Left) {
			r.fail(dot.Idx0(), "Invalid left-hand side in assignment")
		}
		return r.expression(pattern)
	}
	return pattern
}

func (r *rewriter) call(call *ast.CallExpression) ast.Expression {
	r.exports.call(call)
	r.expressions(call.ArgumentList)
	if r.isImportKeyword(call.Callee) {
		return r.importCall(call)
	}
	call.Callee = r.callee(call.Callee)
	if isName(call.Callee, "eval") {
		if r.function.readsNewTarget(); r.module != nil {
			r.module.hasEval = true
		}
	}
	r.mendSpreadOnChain(call)
	return call
}

func isName(expression ast.Expression, name string) bool {
	id, ok := expression.(*ast.Identifier)
	return ok && string(id.Name) == name
}

func (r *rewriter) saysImport(at file.Idx) bool {
	return at > 0 && strings.HasPrefix(r.source.Text[offsetOf(at):], "import")
}

func (r *rewriter) isImportKeyword(expression ast.Expression) bool {
	return isName(expression, importStandIn) && r.saysImport(expression.Idx0())
}

func (r *rewriter) importCall(call *ast.CallExpression) ast.Expression {
	arguments := call.ArgumentList
	if len(arguments) == 0 || len(arguments) > 2 {
		r.fail(call.Idx0(), "import() requires a specifier")
	}
	for _, argument := range arguments {
		if is[*ast.SpreadElement](argument) {
			r.fail(call.LeftParenthesis+1, "Unexpected token '...'")
		}
	}
	b := builder(call.Idx0())
	return b.call(r.support(b, ""), "import", append([]ast.Expression{r.referrer(b)}, arguments...)...)
}
