package transform

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine"
)

// maxTreeDepth bounds chains such as a+b+c, which the parser's own limit of
// 10,000 on nesting does not count, and which the compiler recurses into.
const maxTreeDepth = 30000

const tooDeepMessage = "The source is nested too deeply"

// A rewriter walks a tree once, and replaces what goja's compiler lacks.
type rewriter struct {
	source  Source
	scanned *scanner
	// module is nil in a script.
	module  *moduleRewrite
	exports exportDetector
	mends   engine.Compilation

	// inferred holds the names of the anonymous functions that are about to be walked.
	inferred map[ast.Node]string

	function     *function
	scope        *scope
	depth        int
	needsSupport bool
	// context is nil unless the code is for a vm context.
	context *contextRewrite
}

// A function is the nearest one around the node being walked.
type function struct {
	strict bool
	// name is the one in its own source.
	name unistring.String
	// isAsync allows `await`. asGenerator says that it becomes `yield`.
	isAsync, asGenerator bool
	// isModule marks a module's body. inModuleBody includes the arrows in it.
	isModule, inModuleBody bool
	// keepsResult makes its expression statements save their value.
	keepsResult bool
	// isScript marks the top level of a script or an eval.
	isScript bool
	// around is set for an arrow. lendsNewTarget says that one inside this function reads new.target.
	around         *function
	lendsNewTarget bool
	// returns and jumps count the statements walked so far: return, and break or continue.
	returns, jumps int
	// variables is its list of `var` declarations.
	variables *[]*ast.VariableDeclaration
}

func (f *function) readsNewTarget() {
	for ; f.around != nil; f = f.around {
		f.around.lendsNewTarget = f.around.around == nil
	}
}

func newRewriter(source Source, module *moduleSyntax) *rewriter {
	return &rewriter{source: source, scanned: scan(source, module), function: &function{strict: source.Strict}, inferred: map[ast.Node]string{}}
}

func (r *rewriter) fail(at file.Idx, message string) { panic(r.source.ErrorAt(offsetOf(at), message)) }

func (r *rewriter) descend() {
	if r.depth++; r.depth > maxTreeDepth {
		r.fail(1, tooDeepMessage+": more than "+strconv.Itoa(maxTreeDepth)+" levels")
	}
}

// support names a file of Support, or with "" the object that holds them.
func (r *rewriter) support(b builder, name unistring.String) ast.Expression {
	r.needsSupport = true
	if name == "" {
		return b.name(SupportName)
	}
	return b.dot(b.name(SupportName), name)
}

func (r *rewriter) referrer(b builder) ast.Expression {
	return b.text(unistring.NewFromString(cmp.Or(r.source.Referrer, r.source.Name)))
}

// original returns the text that the parser saw, as the user wrote it.
func (r *rewriter) original(start file.Idx, parsed string) string {
	if at := offsetOf(start); r.scanned.patched != nil && at >= 0 && at+len(parsed) <= len(r.source.Text) {
		return r.source.Text[at : at+len(parsed)]
	}
	return parsed
}

func (r *rewriter) script(tree *ast.Program) {
	r.refuseUsing(tree.Body, "at the top level of a script")
	tree.Body = r.body(function{isScript: true, strict: r.source.Strict, variables: &tree.DeclarationList}, nil, tree.Body)
}

// body walks a function, a script or a class's static block.
func (r *rewriter) body(f function, parameters *ast.ParameterList, statements []ast.Statement) []ast.Statement {
	directives, rest, strict := splitDirectives(statements)
	f.strict = f.strict || strict || r.function.strict
	outerFunction, outerScope := r.function, r.scope
	r.function = &f
	if r.enter(&scope{}); parameters != nil {
		for _, parameter := range parameters.List {
			r.scope.targets = append(r.scope.targets, parameter.Target)
		}
		r.scope.targets = append(r.scope.targets, parameters.Rest)
		r.bindings(parameters.List)
		r.binding(parameters.Rest)
		for _, parameter := range parameters.List {
			if is[*ast.Identifier](parameter.Target) { // goja names no function that is a default
				parameter.Initializer = builder(parameter.Idx0()).namedAfter(parameter)
			}
		}
	}
	r.enter(&scope{statements: rest, variables: *f.variables, isBody: true})
	rest = r.withResources(append(r.adoptions(rest), r.statements(rest)...))
	if b := builder(1); f.lendsNewTarget && parameters != nil {
		// An arrow keeps what goja left in new.target, which the engine puts right when it is read.
		read := &ast.MetaProperty{Idx: 1, Meta: b.name("new"), Property: b.name("target")}
		rest = append([]ast.Statement{b.declare(token.CONST, b.name("%target"), read)}, rest...)
	}
	r.function, r.scope = outerFunction, outerScope
	if len(directives) == 0 {
		return rest
	}
	return append(directives, rest...)
}

// functionLiteral reports whether the function was an async generator.
func (r *rewriter) functionLiteral(literal *ast.FunctionLiteral) bool {
	literal.Source = r.original(literal.Function, literal.Source)
	r.applyInferredName(literal, literal.Source)
	isAsyncGenerator := literal.Async && literal.Generator
	f := function{isAsync: literal.Async, asGenerator: isAsyncGenerator, variables: &literal.DeclarationList}
	if literal.Name != nil {
		f.name = literal.Name.Name
	}
	literal.Body.List = r.body(f, literal.ParameterList, literal.Body.List)
	literal.Async = literal.Async && !isAsyncGenerator
	return isAsyncGenerator
}

func (r *rewriter) functionExpression(literal *ast.FunctionLiteral) bool {
	if literal.Name == nil {
		return r.functionLiteral(literal)
	}
	outer := r.enter(&scope{targets: []ast.Expression{literal.Name}, ownName: literal.Name.Name})
	defer func() { r.scope = outer }()
	return r.functionLiteral(literal)
}

func (r *rewriter) arrow(arrow *ast.ArrowFunctionLiteral) {
	arrow.Source = r.original(arrow.Start, arrow.Source)
	r.applyInferredName(arrow, arrow.Source)
	f := function{isAsync: arrow.Async, inModuleBody: r.function.inModuleBody, around: r.function, variables: &arrow.DeclarationList}
	switch body := arrow.Body.(type) {
	case *ast.BlockStatement:
		body.List = r.body(f, arrow.ParameterList, body.List)
	case *ast.ExpressionBody:
		result := &ast.ReturnStatement{Argument: body.Expression}
		r.body(f, arrow.ParameterList, []ast.Statement{result})
		body.Expression = result.Argument
	}
}

// allowingSuper wraps a field's value in an arrow function if it may use super,
// which goja accepts only there.
func (r *rewriter) allowingSuper(value ast.Expression) ast.Expression {
	switch value.(type) {
	case nil, *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.ClassLiteral:
		return value
	}
	start, end := offsetOf(value.Idx0()), offsetOf(value.Idx1())
	if start < 0 || start > end || end > len(r.source.Text) || !strings.Contains(r.source.Text[start:end], "super") {
		return value
	}
	b := builder(value.Idx0())
	return b.invoke(b.arrow(value))
}

func (r *rewriter) class(class *ast.ClassLiteral) {
	class.Source = r.original(class.Class, class.Source)
	outerScope, wasStrict := r.enter(&scope{}), r.function.strict
	if r.function.strict = true; class.Name != nil {
		r.scope.targets = []ast.Expression{class.Name}
	}
	class.SuperClass = r.expression(class.SuperClass)
	var asyncGenerators []*ast.MethodDefinition
	for _, element := range class.Body {
		switch e := element.(type) {
		case *ast.MethodDefinition:
			if e.Key = r.key(e.Key); r.functionLiteral(e.Body) {
				asyncGenerators = append(asyncGenerators, e)
			}
		case *ast.FieldDefinition:
			e.Key = r.key(e.Key)
			outer := r.function
			r.function = &function{strict: true}
			e.Initializer = r.named(e.Key, r.allowingSuper(e.Initializer))
			r.function = outer
		case *ast.ClassStaticBlock:
			e.Block.List = r.body(function{variables: &e.DeclarationList}, nil, e.Block.List)
		}
	}
	r.adoptMethods(class, asyncGenerators)
	r.scope, r.function.strict = outerScope, wasStrict
}
