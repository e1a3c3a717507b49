package transform

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

func (r *rewriter) statements(list []ast.Statement) []ast.Statement {
	for at, statement := range list {
		list[at] = r.statement(statement)
	}
	return list
}

func (r *rewriter) statement(statement ast.Statement) ast.Statement {
	r.descend()
	defer func() { r.depth-- }()
	switch s := statement.(type) {
	case *ast.ExpressionStatement:
		if s.Expression = r.expression(s.Expression); r.function.keepsResult {
			b := builder(1)
			s.Expression = b.assign(b.name(resultName), b.bare(s.Expression))
		}
	case *ast.VariableStatement:
		r.bindings(s.List)
	case *ast.LexicalDeclaration:
		r.bindings(s.List)
	case *ast.FunctionDeclaration:
		r.binding(s.Function.Name)
		r.functionLiteral(s.Function)
	case *ast.ClassDeclaration:
		r.binding(s.Class.Name)
		r.class(s.Class)
	case *ast.BlockStatement:
		r.block(s)
	case *ast.IfStatement:
		s.Test = r.guarded(s.Test, func() { s.Consequent, s.Alternate = r.branch(s.Consequent), r.branch(s.Alternate) })
	case *ast.ReturnStatement:
		if r.function.returns++; r.function.isModule {
			r.fail(s.Return, "Illegal return statement")
		}
		if s.Argument = r.expression(s.Argument); s.Argument != nil && r.function.asGenerator {
			s.Argument = r.await(builder(s.Return), s.Argument)
		}
	case *ast.BranchStatement:
		r.function.jumps++
	case *ast.ThrowStatement:
		s.Argument = r.expression(s.Argument)
	case *ast.TryStatement:
		r.tryStatement(s)
	case *ast.SwitchStatement:
		return r.switchStatement(s)
	case *ast.WhileStatement:
		s.Test = r.loopTest(s.Test, &s.Body)
	case *ast.DoWhileStatement:
		s.Body, s.Test = r.statement(s.Body), r.expression(s.Test)
	case *ast.WithStatement:
		s.Object, s.Body = r.expression(s.Object), r.withBody(s.Body)
	case *ast.LabelledStatement, *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement:
		return r.loop(nil, s)
	}
	return statement
}

// branch walks an arm of an `if`, where a bare function counts as a block.
func (r *rewriter) branch(statement ast.Statement) ast.Statement {
	if declaration, ok := statement.(*ast.FunctionDeclaration); ok && r.isHoistable(declaration) {
		statement = builder(declaration.Idx0()).block(declaration)
	}
	return r.statement(statement)
}

func (r *rewriter) block(block *ast.BlockStatement) {
	setters, list := r.hoistFunctions(block.List)
	outer := r.enter(&scope{statements: list})
	block.List = r.withResources(append(r.adoptions(list), r.statements(list)...))
	r.scope = outer
	if setters != nil {
		block.List = append(setters, builder(block.LeftBrace).block(block.List...))
	}
}

func (r *rewriter) tryStatement(s *ast.TryStatement) {
	r.block(s.Body)
	if s.Catch != nil {
		outer := r.enter(&scope{targets: []ast.Expression{s.Catch.Parameter}})
		if id, ok := s.Catch.Parameter.(*ast.Identifier); ok {
			r.scope.caught = id.Name
		}
		r.binding(s.Catch.Parameter)
		r.block(s.Catch.Body)
		r.scope = outer
	}
	if s.Finally != nil {
		returnsBefore, jumpsBefore := r.function.returns, r.function.jumps
		if r.block(s.Finally); r.function.returns > returnsBefore {
			s.Finally = r.keepingReturn(s.Finally)
		}
		// goja redirects the try block's own jumps when it sees one here, and goes wrong.
		// It needs to see them only for the value of a script.
		if b := builder(s.Finally.LeftBrace); r.function.jumps > jumpsBefore && !r.function.isScript {
			s.Finally = b.block(&ast.IfStatement{If: s.Finally.LeftBrace, Test: b.boolean(true), Consequent: s.Finally})
		}
	}
}

// keepingReturn makes a finally block whose own return was abandoned leave an earlier one as it was.
func (r *rewriter) keepingReturn(finally *ast.BlockStatement) *ast.BlockStatement {
	b := builder(finally.LeftBrace)
	save, restore := r.mends.ReturnMarks()
	return b.block(b.declare(token.CONST, b.name("%return"), b.mark(save)), finally, b.do(b.same(b.name("%return"), b.mark(restore))))
}

func (r *rewriter) switchStatement(s *ast.SwitchStatement) ast.Statement {
	s.Discriminant = r.expression(s.Discriminant)
	var all, setters []ast.Statement
	for _, clause := range s.Body {
		var more []ast.Statement
		more, clause.Consequent = r.hoistFunctions(clause.Consequent)
		all, setters = append(all, clause.Consequent...), append(setters, more...)
	}
	outer, adoptions := r.enter(&scope{statements: all}), r.adoptions(all)
	for _, clause := range s.Body {
		clause.Test = r.expression(clause.Test)
		// Any clause may be the first to run.
		clause.Consequent = append(adoptions[:len(adoptions):len(adoptions)], r.statements(clause.Consequent)...)
	}
	r.scope = outer
	r.refuseUsing(all, "in a case clause")
	if setters != nil {
		return builder(s.Switch).block(append(setters, s)...)
	}
	return s
}

// loop walks a statement with its labels, which must stay on a loop however it
// gets wrapped.
func (r *rewriter) loop(labels []*ast.Identifier, statement ast.Statement) ast.Statement {
	outer := r.scope
	defer func() { r.scope = outer }()
	switch s := statement.(type) {
	case *ast.LabelledStatement:
		r.binding(s.Label)
		return r.loop(append(labels, s.Label), s.Statement)
	case *ast.ForStatement:
		switch head := s.Initializer.(type) {
		case *ast.ForLoopInitializerExpression:
			head.Expression = r.expression(head.Expression)
		case *ast.ForLoopInitializerVarDeclList:
			r.bindings(head.List)
		case *ast.ForLoopInitializerLexicalDecl:
			if _, isUsing := r.using(&head.LexicalDeclaration); isUsing {
				s.Initializer = nil
				return r.statement(builder(s.For).block(&head.LexicalDeclaration, labelled(labels, s)))
			}
			r.enter(&scope{statements: []ast.Statement{&head.LexicalDeclaration}})
			r.bindings(head.LexicalDeclaration.List)
		}
		s.Update, s.Test = r.expression(s.Update), r.loopTest(s.Test, &s.Body)
	case *ast.ForInStatement:
		r.loopTarget(s.Into)
		s.Source, s.Body = r.expression(s.Source), r.statement(s.Body)
	case *ast.ForOfStatement:
		r.moveUsingIntoBody(s)
		r.loopTarget(s.Into)
		s.Source, s.Body = r.expression(s.Source), r.statement(s.Body)
		if s.Await && r.function.asGenerator {
			return r.forAwait(labels, s)
		}
	default:
		statement = r.statement(s)
	}
	return labelled(labels, statement)
}

func (r *rewriter) loopTarget(into ast.ForInto) {
	switch head := into.(type) {
	case *ast.ForIntoVar:
		eachInPattern(head.Binding.Target, r.refuseRedeclared)
		r.bindings([]*ast.Binding{head.Binding})
	case *ast.ForDeclaration:
		r.enter(&scope{targets: []ast.Expression{head.Target}})
		r.binding(head.Target)
	case *ast.ForIntoExpression:
		head.Expression = r.target(head.Expression)
	}
}

// refuseRedeclared checks the `var` of a for-in or for-of loop, which goja does not.
func (r *rewriter) refuseRedeclared(id *ast.Identifier) {
	for s := r.scope; s != nil && !s.isBody; s = s.outer {
		if s.caught != id.Name && s.lookUp(id.Name) == lexical {
			r.fail(id.Idx, "Identifier '"+id.Name.String()+"' has already been declared")
		}
	}
}

func (r *rewriter) bindings(list []*ast.Binding) {
	for _, binding := range list {
		r.exports.declaration(binding)
		if id, ok := binding.Target.(*ast.Identifier); ok {
			r.inferNamesIn(binding.Initializer, id, 0)
		}
		r.binding(binding.Target)
		binding.Initializer = r.named(binding.Target, binding.Initializer)
	}
}
