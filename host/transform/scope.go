package transform

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// A scope holds the nodes that declare names. Few programs ask about those, so
// they are only listed on demand.
type scope struct {
	outer          *scope
	statements     []ast.Statement
	targets        []ast.Expression
	variables      []*ast.VariableDeclaration
	isBody, isWith bool
	// ownName is that of a function expression, and caught that of a catch clause without a pattern.
	ownName, caught unistring.String

	names map[unistring.String]declarationKind
}

type declarationKind uint8

const (
	undeclared declarationKind = iota
	// byVar includes the functions at the top of a function's body.
	byVar
	lexical
)

func (s *scope) lookUp(name unistring.String) declarationKind {
	if s.names == nil {
		s.names = map[unistring.String]declarationKind{}
		kind := byVar
		add := func(id *ast.Identifier) { s.names[id.Name] = kind }
		for _, variables := range s.variables {
			eachBound(variables.List, add)
		}
		for _, statement := range s.statements {
			if kind = lexical; s.isBody && is[*ast.FunctionDeclaration](statement) {
				kind = byVar
			}
			if !is[*ast.VariableStatement](statement) {
				eachDeclared(statement, add)
			}
		}
		kind = lexical
		for _, target := range s.targets {
			eachInPattern(target, add)
		}
	}
	return s.names[name]
}

func is[T ast.Node](node ast.Node) bool {
	_, ok := node.(T)
	return ok
}

// enter opens a scope. Setting r.scope back closes it.
func (r *rewriter) enter(s *scope) (outer *scope) {
	s.outer, r.scope = r.scope, s
	return s.outer
}

// eachDeclared visits the names that a statement declares.
func eachDeclared(statement ast.Statement, visit func(*ast.Identifier)) {
	switch s := statement.(type) {
	case *ast.VariableStatement:
		eachBound(s.List, visit)
	case *ast.LexicalDeclaration:
		eachBound(s.List, visit)
	case *ast.FunctionDeclaration:
		visit(s.Function.Name)
	case *ast.ClassDeclaration:
		visit(s.Class.Name)
	}
}

func eachBound(bindings []*ast.Binding, visit func(*ast.Identifier)) {
	for _, binding := range bindings {
		eachInPattern(binding.Target, visit)
	}
}

func eachInPattern(pattern ast.Expression, visit func(*ast.Identifier)) {
	switch p := pattern.(type) {
	case *ast.Identifier:
		visit(p)
	case *ast.AssignExpression:
		eachInPattern(p.Left, visit)
	case *ast.PropertyShort:
		visit(&p.Name)
	case *ast.PropertyKeyed:
		eachInPattern(p.Value, visit)
	case *ast.ArrayPattern:
		for _, element := range p.Elements {
			eachInPattern(element, visit)
		}
		eachInPattern(p.Rest, visit)
	case *ast.ObjectPattern:
		for _, property := range p.Properties {
			eachInPattern(property, visit)
		}
		eachInPattern(p.Rest, visit)
	}
}
