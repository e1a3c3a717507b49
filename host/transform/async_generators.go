package transform

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// An async generator is compiled as a plain one, in which `await x` yields x and
// `yield` yields a marker. As soon as the function exists, support/generators.js
// adopts it: it gets the prototypes whose methods drive such a generator.

func (r *rewriter) await(b builder, value ast.Expression) ast.Expression {
	switch {
	case r.function.isModule:
		r.module.IsAsync = true
		return b.yield(b.call(b.name(contextName), "awaiting", value, b.number(offsetOf(file.Idx(b)))))
	case r.function.asGenerator:
		return b.yield(value)
	}
	return &ast.AwaitExpression{Await: file.Idx(b), Argument: value}
}

func (r *rewriter) yield(yield *ast.YieldExpression) ast.Expression {
	if yield.Argument = r.expression(yield.Argument); !r.function.asGenerator {
		return yield
	}
	b, marker := builder(yield.Yield), unistring.String("yielding")
	if yield.Delegate {
		marker = "delegating"
	}
	if yield.Argument == nil {
		return b.yield(b.call(r.support(b, "generators"), marker))
	}
	return b.yield(b.call(r.support(b, "generators"), marker, yield.Argument))
}

// named walks a value that takes its name from target if it is an anonymous function.
func (r *rewriter) named(target, value ast.Expression) ast.Expression {
	literal, ok := value.(*ast.FunctionLiteral)
	if !ok {
		return r.expression(value)
	}
	if !r.functionExpression(literal) {
		return literal
	}
	b, arguments := builder(literal.Function), []ast.Expression{literal}
	if literal.Name == nil {
		switch t := target.(type) {
		case *ast.Identifier:
			arguments = append(arguments, b.text(t.Name))
		case *ast.StringLiteral:
			arguments = append(arguments, b.text(t.Value))
		}
	}
	return b.call(r.support(b, "generators"), "adopt", arguments...)
}

// adoptions returns the statements that must open a list, for the async
// generators that it declares.
func (r *rewriter) adoptions(list []ast.Statement) (adoptions []ast.Statement) {
	for _, statement := range list {
		if s, ok := statement.(*ast.FunctionDeclaration); ok && s.Function.Async && s.Function.Generator {
			b := builder(s.Function.Function)
			adoptions = append(adoptions, b.doQuietly(b.call(r.support(b, "generators"), "adopt", b.name(s.Function.Name.Name))))
		}
	}
	return adoptions
}

// adoptMethods opens a class with elements that adopt its async generator methods.
func (r *rewriter) adoptMethods(class *ast.ClassLiteral, methods []*ast.MethodDefinition) {
	if len(methods) == 0 {
		return
	}
	b := builder(class.Class)
	this, generators := &ast.ThisExpression{Idx: class.Class}, r.support(b, "generators")
	elements := []ast.ClassElement{&ast.ClassStaticBlock{Static: class.Class, Block: b.block(
		b.do(b.call(generators, "adoptMembers", this)),
		b.do(b.call(generators, "adoptMembers", b.dot(this, "prototype"))),
	)}}
	for _, method := range methods {
		// A private method can only be reached through an object that has it.
		if private, ok := method.Key.(*ast.PrivateIdentifier); ok {
			elements = append(elements, &ast.FieldDefinition{
				Idx: class.Class, Static: method.Static,
				Key:         &ast.PrivateIdentifier{Identifier: *b.name(unistring.NewFromString("%" + private.Name.String()))},
				Initializer: b.call(generators, "adopt", &ast.PrivateDotExpression{Left: this, Identifier: *private}),
			})
		}
	}
	class.Body = append(elements, class.Body...)
}

// forAwait spells out a `for await`, which goja compiles only in async functions:
//
//	const loop = iterate(source);
//	try { while (loop.accept(await loop.next())) { target = loop.value; body } }
//	catch (error) { loop.fail(error) } finally { yield* loop.close() }
func (r *rewriter) forAwait(labels []*ast.Identifier, s *ast.ForOfStatement) ast.Statement {
	b := builder(s.For)
	loop := b.name("%loop")
	var bind ast.Statement
	value := b.dot(loop, "value")
	switch head := s.Into.(type) {
	case *ast.ForIntoVar:
		bind = b.do(b.assign(head.Binding.Target, value))
	case *ast.ForIntoExpression:
		bind = b.do(b.assign(head.Expression, value))
	case *ast.ForDeclaration:
		kind := token.LET
		if head.IsConst {
			kind = token.CONST
		}
		bind = b.declare(kind, head.Target, value)
	}
	if is[*ast.FunctionDeclaration](s.Body) {
		r.fail(s.Body.Idx0(), "Functions can only be declared at top level or inside a block.")
	}
	turns := labelled(labels, b.while(b.call(loop, "accept", r.await(b, b.call(loop, "next"))), b.block(bind, s.Body)))
	closing := b.yield(b.call(loop, "close"))
	closing.Delegate = true
	return b.block(
		b.declare(token.CONST, loop, b.call(r.support(b, "iteration"), "iterate", s.Source)),
		b.try([]ast.Statement{turns}, loop.Name, b.do(closing)),
	)
}

// placed gives the operand of an await a position. goja records none for a
// literal or for the await, so a trace would put `await null` on an earlier line.
func (b builder) placed(operand ast.Expression) ast.Expression {
	switch operand.(type) {
	case *ast.NullLiteral, *ast.NumberLiteral, *ast.StringLiteral, *ast.BooleanLiteral, *ast.TemplateLiteral, *ast.UnaryExpression:
		return &ast.SequenceExpression{Sequence: []ast.Expression{b.name("undefined"), operand}}
	}
	return operand
}
