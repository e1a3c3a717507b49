// Package transform compiles JavaScript for goja, rewriting the syntax that goja
// lacks. It is the only package that knows goja's syntax tree.
package transform

import (
	"errors"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"
)

// A Source is text to compile.
type Source struct {
	// Name labels the text in stacks.
	Name, Text string
	Strict     bool
}

// A Program is compiled code. Any number of runtimes may run it.
type Program struct {
	Code *goja.Program
}

// Script compiles a source for the global scope.
func Script(source Source) (*Program, error) { return compile(source, "") }

// Function compiles a source as the body of a function, which is the program's value.
func Function(source Source, parameters []string) (*Program, error) {
	return compile(source, "(function ("+strings.Join(parameters, ", ")+") {\n")
}

func compile(source Source, opening string) (*Program, error) {
	text := source.Text
	if strings.HasPrefix(text, "#!") {
		text = "//" + text[2:]
	}
	if opening != "" {
		text = opening + text + "\n})"
	}
	// Positions count from where the source starts, so the wrapper shifts none.
	files := &file.FileSet{}
	*files.File(file.Idx(files.AddFile("", ""))) = *file.NewFile("", "", -len(opening))
	tree, err := parser.ParseFile(files, source.Name, text, 0, parser.WithDisableSourceMaps)
	if list, ok := errors.AsType[parser.ErrorList](err); ok {
		return nil, source.errorAt(list[0].Offset-len(opening), list[0].Message)
	}
	tree.File = file.NewFile(source.Name, source.Text, 1)
	code, err := goja.CompileAST(tree, source.Strict)
	if failure, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok {
		return nil, source.errorAt(failure.Offset, failure.Message)
	} else if err != nil {
		return nil, source.errorAt(0, err.Error())
	}
	return &Program{Code: code}, nil
}

var _ ast.Node

// A SyntaxError says where a source is wrong.
type SyntaxError struct {
	File, Message string
	// Line and Column count from 1. Width is the length of the faulty text.
	Line, Column, Width int
}

func (e *SyntaxError) Error() string { return e.Message }

func (s Source) errorAt(offset int, message string) *SyntaxError {
	at := file.NewFile(s.Name, s.Text, 1).Position(min(max(offset, 0), len(s.Text)))
	return &SyntaxError{File: s.Name, Message: message, Line: at.Line, Column: at.Column, Width: 1}
}
