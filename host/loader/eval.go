package loader

// eval, the Function constructor and a REPL's input.

import (
	"errors"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/host/transform"
)

// evalName labels the text of eval and Function in stacks.
const evalName = "<eval>"

// EvalScript runs text in the global scope, as a REPL does, and returns its
// value. Text with top-level await returns awaited = true, and a promise of a
// one-element array. import() resolves from the working directory.
func (l *Loader) EvalScript(name, text string) (value goja.Value, awaited bool) {
	program, awaited, err := compileInput(name, text)
	l.sources[name] = text
	l.checkCompiled(err)
	return l.Execute(program), awaited
}

// IsIncomplete reports whether text for EvalScript stops short, as at an open bracket.
func IsIncomplete(text string) bool {
	_, _, err := compileInput("", text)
	failure, failed := errors.AsType[*transform.SyntaxError](err)
	return failed && failure.Incomplete
}

func compileInput(name, text string) (program *transform.Program, awaits bool, err error) {
	source := transform.Source{Name: name, Text: text}
	if program, err = transform.Script(source); !strings.Contains(text, "await") {
		return program, false, err
	}
	// `await (a)` compiles either way, and should wait.
	if code, moduleError := transform.CompileModule(source); err == nil && (moduleError != nil || !code.IsAsync) {
		return program, false, nil
	}
	program, err = transform.AwaitingScript(source)
	return program, true, err
}

func (l *Loader) compileEval(call *engine.EvalCall) *goja.Program {
	if call.Referrer == "" {
		call.Referrer = l.callerFile()
	}
	program, err := transform.Eval(evalName, call)
	l.checkEval(err)
	if program.NeedsSupport {
		l.supportObject()
	}
	return program.Code
}

func (l *Loader) evalGlobally(text string) goja.Value {
	program, err := transform.Script(transform.Source{Name: evalName, Text: text, Referrer: l.callerFile()})
	l.checkEval(err)
	return l.Execute(program)
}

func (l *Loader) checkEval(err error) {
	if err != nil {
		panic(l.engine.NewError(engine.SyntaxError, err.Error()))
	}
}

// callerFile is where import() resolves from, in text that a script compiles.
func (l *Loader) callerFile() string {
	if site := l.engine.Caller(); !site.IsZero() {
		return site.Frame().File
	}
	return evalName
}

// createFunction is `new Function(...args)`.
func (l *Loader) createFunction(head string, args []goja.Value) *goja.Object {
	parts, body := make([]string, len(args)), ""
	for at, arg := range args {
		args[at] = arg.ToString() // so that goja does not convert it again
		parts[at] = args[at].String()
	}
	if last := len(parts) - 1; last >= 0 {
		parts, body = parts[:last], parts[last]
	}
	created, _ := l.evalGlobally("(" + head + " anonymous(" + strings.Join(parts, ",") + "\n) {\n" + body + "\n})").(*goja.Object)
	return created
}

func (l *Loader) supportEval() {
	e := l.engine
	e.SetFunc(l.support, "createFunction", 1, func(call goja.FunctionCall) goja.Value {
		return l.createFunction(call.Argument(0).String(), call.Arguments[1:])
	})
}
