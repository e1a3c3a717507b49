package transform

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// This file compiles code for a vm context. goja has one global object, so the code runs
// inside a `with` on an object that answers for every name. The rewrites here undo what
// would give that away. They call an object with these members:
//
//	typeOf(probe)    calls probe while unknown names read as undefined
//	strictly         has the globals as properties, and assigns them by strict mode's rules
//	receiver(value)  turns a sloppy function's `this` into the context's global, where it should be
//	indirect(value)  turns goja's eval into the context's own

// inContextMark starts the referrer that code in a context passes to its direct evals.
const inContextMark = "\x00"

// NoImports is a [Source.Referrer] from which import() is refused.
const NoImports = "vm:no-imports"

// A contextRewrite is what a rewriter keeps while it walks code for a context.
type contextRewrite struct {
	// inDirectEval says that names which the code does not declare may be its caller's.
	inDirectEval bool
	// ownNames says which of the top level's declarations stay with the code instead of becoming globals.
	ownNames []declarationKind
	// withDepth counts the `with` statements around the node being walked.
	withDepth int
}

// ForContext is ForEval for a script in a vm context. The script assigns its declarations to the scope, which
// must have declared them. Its function takes the object that context.go describes.
func ForContext(source Source) (program *Program, declared Declarations, err error) {
	return forContext(source, false)
}

// ForContextEval is ForContext for an indirect eval, which keeps its let and const, and in strict mode its var.
func ForContextEval(source Source) (program *Program, declared Declarations, err error) {
	return forContext(source, true)
}

func forContext(source Source, isEval bool) (program *Program, declared Declarations, err error) {
	defer source.catch(&err)
	r := newRewriter(source, nil)
	r.context = &contextRewrite{}
	tree := r.parse("", "")
	if _, _, strict := splitDirectives(tree.Body); isEval && strict {
		r.context.ownNames = []declarationKind{lexical, byVar}
	} else if isEval {
		r.context.ownNames = []declarationKind{lexical}
	}
	body := r.keepingResult(function{}, tree.Body, &tree.DeclarationList)
	if !slices.Contains(r.context.ownNames, byVar) {
		body, declared = assignDeclarations(body, tree.DeclarationList, isEval)
		tree.DeclarationList = nil
	}
	return r.compileInScope(tree, body), declared, nil
}

// mayBeGlobal returns the name that an expression is, unless a declaration in the code itself is sure to hide the global.
func (r *rewriter) mayBeGlobal(expression ast.Expression) *ast.Identifier {
	id, ok := expression.(*ast.Identifier)
	if !ok || r.context == nil || id.Name == "arguments" || id.Name == importStandIn {
		return nil
	}
	for s := r.scope; s != nil; s = s.outer {
		if kind := s.lookUp(id.Name); kind != undeclared && (!s.isTopLevel() || slices.Contains(r.context.ownNames, kind)) {
			return nil
		}
	}
	return id
}

// A body opens two scopes, the outer for its parameters.
func (s *scope) isTopLevel() bool { return s.isBody && s.outer.outer == nil }

// inContext rewrites an expression that a context would otherwise get wrong. It returns nil for any other.
func (r *rewriter) inContext(expression ast.Expression) ast.Expression {
	if r.context == nil {
		return nil
	}
	switch e := expression.(type) {
	case *ast.ThisExpression:
		if b := builder(e.Idx); !r.function.strict {
			return b.call(b.name(contextName), "receiver", e)
		}
	case *ast.Identifier:
		if b := builder(e.Idx); e.Name == "eval" {
			return b.call(b.name(contextName), "indirect", e)
		}
	case *ast.UnaryExpression:
		if b := builder(e.Idx); e.Operator == token.TYPEOF && r.mayBeGlobal(e.Operand) != nil {
			return b.call(b.name(contextName), "typeOf", b.arrow(e))
		}
	}
	return nil
}

// globalCallee rewrites a name that is called, which must not get the scope as its `this`. It returns nil for any other callee.
func (r *rewriter) globalCallee(callee ast.Expression) ast.Expression {
	id := r.mayBeGlobal(callee)
	if id == nil {
		return nil
	}
	b, isOwn := builder(id.Idx), len(r.context.ownNames) > 0
	switch {
	case id.Name == "eval" && r.scope.isTopLevel() && r.context.withDepth == 0 && !r.function.strict && !isOwn:
		return r.expression(id) // here an indirect eval sees the same, and its var becomes a global
	case id.Name == "eval" || r.context.withDepth > 0:
		return id
	}
	return b.bare(id)
}

// globalTarget rewrites a name that strict code assigns to. It returns nil unless that is surely a global.
func (r *rewriter) globalTarget(id *ast.Identifier) ast.Expression {
	if r.mayBeGlobal(id) == nil || !r.function.strict || r.context.inDirectEval || r.context.withDepth > 0 || id.Name == "eval" {
		return nil
	}
	b := builder(id.Idx)
	return b.dot(b.dot(b.name(contextName), "strictly"), id.Name)
}

func (r *rewriter) withBody(body ast.Statement) ast.Statement {
	outer := r.enter(&scope{isWith: true})
	defer func() { r.scope = outer }()
	if r.context != nil {
		r.context.withDepth++
		defer func() { r.context.withDepth-- }()
	}
	return r.statement(body)
}
