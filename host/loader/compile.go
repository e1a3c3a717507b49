package loader

// Compiles and runs source text.

import (
	"errors"
	"sync"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/transform"
)

// builtinPrograms holds a *transform.Program by name. Workers share them.
var builtinPrograms sync.Map

// CompileBuiltin makes a strict function of the runtime's own JavaScript.
func (l *Loader) CompileBuiltin(name, source string, parameters ...string) goja.Value {
	l.sources[name] = source
	if program, ok := builtinPrograms.Load(name); ok {
		return l.Execute(program.(*transform.Program))
	}
	program, err := transform.Function(transform.Source{Name: name, Text: source, Strict: true}, parameters)
	l.checkCompiled(err)
	builtinPrograms.Store(name, program)
	return l.Execute(program)
}

// Compile calls one of package transform's compilers, and throws its error as a
// SyntaxError. It keeps the text, for excerpts.
func (l *Loader) Compile(source transform.Source, compiler func(transform.Source) (*transform.Program, error)) *transform.Program {
	l.sources[source.Name] = source.Text
	program, err := compiler(source)
	l.checkCompiled(err)
	return program
}

// checkCompiled throws a failure of package transform as a SyntaxError.
func (l *Loader) checkCompiled(err error) {
	if failure, failed := errors.AsType[*transform.SyntaxError](err); failed {
		panic(l.syntaxError(failure))
	}
}

func (l *Loader) syntaxError(failure *transform.SyntaxError) *goja.Object {
	return l.withExcerpt(l.engine.NewError(engine.SyntaxError, failure.Message), frameOf(failure), failure.Width)
}

func frameOf(failure *transform.SyntaxError) engine.Frame {
	return engine.Frame{File: failure.File, Line: failure.Line, Column: failure.Column}
}

// Execute runs a program in the global scope.
func (l *Loader) Execute(program *transform.Program) goja.Value {
	if program.NeedsSupport {
		l.supportObject()
	}
	value, err := l.engine.VM.RunProgram(program.Code)
	engine.Check(err)
	return value
}
