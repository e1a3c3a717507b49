// Package transform compiles JavaScript for goja, rewriting the syntax that goja
// lacks. It is the only package that knows goja's syntax tree.
//
// A scanner first overwrites what the parser would refuse, at equal length. One
// walk over the tree then rewrites it, in terms of the functions in [Support].
// Positions and Function.prototype.toString refer to the original text.
package transform

import (
	"cmp"
	"embed"
	"errors"
	"runtime"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"

	"minijs/host/engine"
)

// SupportName is the global variable through which rewritten code reaches its
// support. The object has the exports of each file of [Support], under the
// file's name, and import(referrer, specifier, options).
const SupportName = "$$minijs"

// Support holds support/NAME.js. Each file is a function body that returns its exports.
//
//go:embed support/*.js
var Support embed.FS

// A Source is text to compile.
type Source struct {
	// Name labels the text in stacks.
	Name, Text string
	// Referrer is the path or URL that import() starts from. Name is the default.
	Referrer string
	Strict   bool
	// LineOffset is added to lines in stacks, and ColumnOffset to the columns of the first line.
	LineOffset, ColumnOffset int32
}

// A Program is compiled code. Any number of runtimes may run it.
type Program struct {
	Code *goja.Program
	// NeedsSupport is true when the code uses [SupportName].
	NeedsSupport bool
	// Exports is what the code seems to export, should it be CommonJS.
	Exports CommonJSExports
}

// Script compiles a source for the global scope.
func Script(source Source) (program *Program, err error) {
	defer source.catch(&err)
	r := newRewriter(source, nil)
	tree := r.parse("", "")
	r.script(tree)
	return r.compile(tree), nil
}

// Eval compiles the text of an eval, which stacks know by name.
func Eval(name string, call *engine.EvalCall) (program *Program, err error) {
	referrer, inContext := strings.CutPrefix(call.Referrer, inContextMark)
	source := Source{Name: name, Text: call.Text, Referrer: referrer, Strict: call.Strict}
	defer source.catch(&err)
	r := newRewriter(source, nil)
	if inContext {
		r.context = &contextRewrite{inDirectEval: true, ownNames: []declarationKind{lexical, byVar}}
	}
	tree := r.parse("", "")
	r.script(tree)
	return r.finish(engine.CompileEval(call, tree)), nil
}

// Function compiles a source as the body of a function, which is the program's value.
func Function(source Source, parameters []string) (program *Program, err error) {
	defer source.catch(&err)
	r := newRewriter(source, nil)
	tree, function := r.parseBody("function (" + strings.Join(parameters, ", ") + ")")
	r.functionLiteral(function)
	return r.compile(tree), nil
}

// catch ends a compilation that panicked with a *SyntaxError. goja's compiler
// faults on a few programs; that must not end the process either.
func (s Source) catch(err *error) {
	switch failure := recover().(type) {
	case nil:
	case *SyntaxError:
		*err = failure
	case runtime.Error:
		*err = s.ErrorAt(0, faultMessage+failure.Error())
	default:
		panic(failure)
	}
}

func (r *rewriter) parse(opening, closing string) *ast.Program {
	// The parser counts on from the previous file of a set. A made-up one puts
	// the opening before position 1, so that it shifts nothing.
	files := &file.FileSet{}
	*files.File(file.Idx(files.AddFile("", ""))) = *file.NewFile("", "", -len(opening))
	tree, err := parser.ParseFile(files, r.source.Name, opening+r.scanned.result()+closing, 0, parser.WithDisableSourceMaps)
	if list, failed := errors.AsType[parser.ErrorList](err); failed {
		if r.scanned.endKeywordFields() {
			return r.parse(opening, closing)
		}
		panic(r.source.parseError(list[0].Offset-len(opening), list[0].Message))
	}
	tree.File = r.source.file()
	return tree
}

// parseBody parses the source as the body of a function that starts with head.
func (r *rewriter) parseBody(head string) (*ast.Program, *ast.FunctionLiteral) {
	tree := r.parse("("+head+" {\n", "\n})")
	function, ok := tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.FunctionLiteral)
	if !ok || offsetOf(function.Body.RightBrace) <= len(r.source.Text) {
		panic(r.source.ErrorAt(0, "Unexpected token '}'")) // the source closed the function itself
	}
	return tree, function
}

func (r *rewriter) compile(tree *ast.Program) *Program {
	return r.finish(goja.CompileAST(tree, r.source.Strict))
}

func (r *rewriter) finish(code *goja.Program, err error) *Program {
	if failure, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		panic(r.source.ErrorAt(failure.Offset, failure.Message))
	} else if err != nil {
		panic(r.source.ErrorAt(0, err.Error()))
	}
	referrer := cmp.Or(r.source.Referrer, r.source.Name)
	if r.context != nil {
		referrer = inContextMark + referrer
	}
	r.mends.SetReferrer(referrer)
	r.mends.Finish(code)
	return &Program{Code: code, NeedsSupport: r.needsSupport, Exports: r.exports.CommonJSExports}
}

func offsetOf(position file.Idx) int { return int(position) - 1 }
