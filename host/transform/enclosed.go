package transform

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// This file compiles a script as the body of a function, for the cases where
// goja cannot run it as a script, and keeps what makes it one: its value, and
// declarations that outlive it.

const (
	resultName = "%result"
	scopeName  = "%scope"
)

// Declarations are the names that a script declares at its top level.
type Declarations struct{ Vars, Lets, Consts []string }

// ForEval compiles a script that sees other variables than the globals. The program's value takes an
// object that stands for those, and returns the function to run.
func ForEval(source Source) (program *Program, err error) {
	defer source.catch(&err)
	r := newRewriter(source, nil)
	tree := r.parse("", "")
	return r.compileInScope(tree, r.keepingResult(function{}, tree.Body, &tree.DeclarationList)), nil
}

// AwaitingScript compiles a script that has top-level await, for a REPL. The
// program's value is a promise of a one-element array, with the script's value.
func AwaitingScript(source Source) (program *Program, err error) {
	defer source.catch(&err)
	r := newRewriter(source, nil)
	tree, literal := r.parseBody("async function ()")
	body := r.keepingResult(function{isAsync: true}, literal.Body.List, &literal.DeclarationList)
	body, declared := assignDeclarations(body, literal.DeclarationList, false)
	b := builder(1)
	last := body[len(body)-1].(*ast.ReturnStatement)
	last.Argument = &ast.ArrayLiteral{LeftBracket: 1, RightBracket: 1, Value: []ast.Expression{last.Argument}}
	literal.Body.List, literal.DeclarationList = body, nil

	tree.Body = nil
	for _, name := range slices.Concat(declared.Lets, declared.Consts) {
		tree.Body = append(tree.Body, b.declare(token.LET, b.name(unistring.NewFromString(name)), nil))
	}
	for _, name := range declared.Vars {
		tree.DeclarationList = append(tree.DeclarationList, b.variable(b.name(unistring.NewFromString(name))))
	}
	tree.Body = append(tree.Body, b.do(b.call(literal, "call", &ast.ThisExpression{Idx: 1})))
	return r.compile(tree), nil
}

// keepingResult walks a script's statements, and makes them return the value of
// the last expression statement that ran.
func (r *rewriter) keepingResult(f function, statements []ast.Statement, variables *[]*ast.VariableDeclaration) []ast.Statement {
	b := builder(1)
	f.keepsResult, f.variables = true, variables
	var initial ast.Expression
	directives, _, _ := splitDirectives(statements)
	if len(directives) > 0 {
		initial = directives[len(directives)-1].(*ast.ExpressionStatement).Expression
	}
	body := slices.Insert(r.body(f, nil, statements), len(directives), ast.Statement(b.declare(token.LET, b.name(resultName), initial)))
	return append(body, &ast.ReturnStatement{Return: 1, Argument: b.name(resultName)})
}

func (r *rewriter) compileInScope(tree *ast.Program, body []ast.Statement) *Program {
	b := builder(1)
	if r.source.Strict { // only inside, since strict code cannot have a `with`
		body, r.source.Strict = slices.Insert(body, 0, b.useStrict()), false
	}
	script := b.function(b.parameters(contextName), body...)
	script.DeclarationList, tree.DeclarationList = tree.DeclarationList, nil
	tree.Body = []ast.Statement{b.do(b.function(b.parameters(scopeName),
		&ast.WithStatement{With: 1, Object: b.name(scopeName), Body: &ast.ReturnStatement{Return: 1, Argument: script}}))}
	return r.compile(tree)
}

// assignDeclarations turns top-level declarations into assignments, or with onlyVars those of var and function.
func assignDeclarations(body []ast.Statement, variables []*ast.VariableDeclaration, onlyVars bool) (_ []ast.Statement, declared Declarations) {
	addTo := func(names *[]string) func(*ast.Identifier) {
		return func(id *ast.Identifier) { *names = append(*names, id.Name.String()) }
	}
	for _, declaration := range variables {
		eachBound(declaration.List, addTo(&declared.Vars))
	}
	directives, rest, _ := splitDirectives(body)
	var functions, others []ast.Statement
	for _, statement := range rest {
		if onlyVars && !is[*ast.FunctionDeclaration](statement) {
			others = append(others, statement)
			continue
		}
		b := builder(1)
		switch s := statement.(type) {
		case *ast.FunctionDeclaration:
			eachDeclared(s, addTo(&declared.Vars))
			functions = append(functions, b.do(b.assign(s.Function.Name, s.Function)))
			s.Function.Name = nil
		case *ast.ClassDeclaration:
			eachDeclared(s, addTo(&declared.Lets))
			others = append(others, b.do(b.assign(s.Class.Name, s.Class)))
		case *ast.LexicalDeclaration:
			if id, ok := s.List[0].Target.(*ast.Identifier); ok && id.Name[0] == '%' {
				others = append(others, s)
				continue
			}
			if s.Token == token.CONST {
				eachDeclared(s, addTo(&declared.Consts))
			} else {
				eachDeclared(s, addTo(&declared.Lets))
			}
			for _, binding := range s.List {
				value := binding.Initializer
				if value == nil {
					value = &ast.UnaryExpression{Operator: token.VOID, Idx: s.Idx, Operand: b.number(0)}
				}
				others = append(others, b.do(b.assign(binding.Target, value)))
			}
		default:
			others = append(others, s)
		}
	}
	return slices.Concat(directives, functions, others), declared
}
