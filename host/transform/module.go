package transform

import (
	"maps"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// A Module is a compiled ES module.
//
// Its program's value is a function of (imports, context) that returns a
// generator function. The generator's first step declares the module's names and
// yields an array with a getter for each of Exports. Its later steps run the
// body, yielding what it awaits. Imported names are read from `imports`;
// `context` has `meta`, and `awaiting(value, offset)`, which must return value.
type Module struct {
	*Program
	Source   Source
	Requests []Request
	Imports  []Import
	Exports  []Export
	// Reexports are imports that are exported under the name As.
	Reexports []Import
	// StarExports are the requests of `export * from`.
	StarExports []int
	// IsAsync is true when the module has top-level await.
	IsAsync bool
}

// A Request names another module.
type Request struct {
	Specifier  string
	Attributes map[string]string
	Offset     int
}

// An Import takes Name, or the whole namespace, from one of the Requests.
type Import struct {
	Request     int
	Name, As    string
	IsNamespace bool
	// IsAssigned is true when the module tries to assign to it.
	IsAssigned bool
	Offset     int
}

// An Export is one of the module's own variables.
type Export struct {
	Name, Local string
	// IsConstant is true when it cannot change once the module has run.
	IsConstant bool
}

const (
	importsName = "%imports"
	contextName = "%context"
)

type moduleRewrite struct {
	*moduleSyntax
	// imported indexes Imports by local name.
	imported map[unistring.String]int
	assigned map[unistring.String]bool
	exported map[string]bool
	hasEval  bool
}

// CompileModule compiles a source as an ES module.
func CompileModule(source Source) (module *Module, err error) {
	defer source.catch(&err)
	module = &Module{Source: source}
	syntax := &moduleSyntax{Module: module, marks: map[int]mark{}, requestIndex: map[string]int{}}
	r := newRewriter(source, syntax)
	r.module = &moduleRewrite{
		moduleSyntax: syntax, imported: map[unistring.String]int{},
		assigned: map[unistring.String]bool{}, exported: map[string]bool{},
	}
	tree, generator := r.parseBody("async function ()")
	body := r.takeMarks(generator.Body.List)
	r.listExports(r.checkDeclarations(body, generator.DeclarationList))

	b := builder(1)
	getters := &ast.ArrayLiteral{LeftBracket: 1, RightBracket: 1}
	for _, export := range module.Exports {
		getters.Value = append(getters.Value, b.arrow(b.name(unistring.NewFromString(export.Local))))
	}
	r.function = &function{strict: true, isAsync: true, asGenerator: true, isModule: true, inModuleBody: true}
	body = r.withResources(slices.Concat(r.adoptions(body), []ast.Statement{b.do(b.yield(getters))}, r.statements(body)))
	generator.Body.List, generator.Async, generator.Generator = append([]ast.Statement{b.useStrict()}, body...), false, true
	for at, export := range module.Exports {
		module.Exports[at].IsConstant = !r.module.hasEval && !r.module.assigned[unistring.NewFromString(export.Local)]
	}

	var result ast.Statement = &ast.ReturnStatement{Return: 1, Argument: generator}
	if r.module.hasEval { // its text may name an import
		result = &ast.WithStatement{With: 1, Object: b.name(importsName), Body: result}
	}
	tree.Body[0] = b.do(b.function(b.parameters(importsName, contextName), result))
	module.Program = r.compile(tree)
	return module, nil
}

// takeMarks removes the scanner's empty blocks, and exports what follows them.
func (r *rewriter) takeMarks(list []ast.Statement) (body []ast.Statement) {
	marks := r.module.marks
	for at, statement := range list {
		block, isBlock := statement.(*ast.BlockStatement)
		if !isBlock {
			body = append(body, statement)
			continue
		}
		m, isMark := marks[offsetOf(block.LeftBrace)]
		delete(marks, offsetOf(block.LeftBrace))
		if !isMark {
			body = append(body, statement)
		} else if m.kind != markAlone {
			r.exportDeclaration(m, list[at+1])
		}
	}
	if len(marks) > 0 {
		panic(r.source.unexpected(slices.Min(slices.Collect(maps.Keys(marks)))))
	}
	return body
}

func (r *rewriter) exportDeclaration(m mark, statement ast.Statement) {
	if is[*ast.ExpressionStatement](statement) || is[*ast.LabelledStatement](statement) {
		panic(r.source.unexpected(offsetOf(statement.Idx0())))
	}
	if s, ok := statement.(*ast.LexicalDeclaration); ok && m.kind == markAnonymousDefault && len(s.List) > 1 {
		r.fail(s.List[1].Idx0(), "Unexpected token ','")
	}
	eachDeclared(statement, func(id *ast.Identifier) {
		if m.kind == markAnonymousDefault {
			id.Name = "default" // which no script can declare, and which names the value
		}
		export := Export{Name: "default", Local: id.Name.String()}
		if m.kind == markDeclaration {
			export.Name = export.Local
		}
		r.claimExport(export.Name, offsetOf(id.Idx))
		r.module.Exports = append(r.module.Exports, export)
	})
	restart := func(start *file.Idx, text *string) {
		if m.valueStart > 0 {
			*start, *text = file.Idx(m.valueStart+1), (*text)[m.valueStart-offsetOf(*start):]
		}
	}
	switch s := statement.(type) {
	case *ast.FunctionDeclaration:
		restart(&s.Function.Function, &s.Function.Source)
	case *ast.ClassDeclaration:
		restart(&s.Class.Class, &s.Class.Source)
	}
}

func (r *rewriter) claimExport(name string, offset int) {
	if r.module.exported[name] {
		panic(r.source.ErrorAt(offset, "Duplicate export of '"+name+"'"))
	}
	r.module.exported[name] = true
}

// checkDeclarations finds the clashes that a function's body would allow, and
// returns the names that the module declares.
func (r *rewriter) checkDeclarations(body []ast.Statement, variables []*ast.VariableDeclaration) map[string]bool {
	declared := map[string]bool{}
	for _, declaration := range variables {
		eachBound(declaration.List, func(id *ast.Identifier) { declared[id.Name.String()] = true })
	}
	claim := func(name string, offset int) {
		if declared[name] {
			panic(r.source.ErrorAt(offset, "Identifier '"+name+"' has already been declared"))
		}
		declared[name] = true
	}
	for at, imported := range r.module.Imports {
		claim(imported.As, imported.Offset)
		r.module.imported[unistring.NewFromString(imported.As)] = at
	}
	for _, statement := range body {
		if !is[*ast.VariableStatement](statement) {
			eachDeclared(statement, func(id *ast.Identifier) { claim(id.Name.String(), offsetOf(id.Idx)) })
		}
	}
	return declared
}

// listExports sorts the names in `export { … }` into the module's own and imported ones.
func (r *rewriter) listExports(declared map[string]bool) {
	m := r.module
	for _, reexport := range m.Reexports {
		r.claimExport(reexport.As, reexport.Offset)
	}
	for _, entry := range m.listed {
		r.claimExport(entry.name, entry.at)
		if lexemeAt(r.source.Text, entry.at).kind != word || entry.local == "default" || !declared[entry.local] {
			panic(r.source.ErrorAt(entry.at, "Export '"+entry.local+"' is not defined in module"))
		}
		if at, isImport := m.imported[unistring.NewFromString(entry.local)]; isImport {
			reexport := m.Imports[at]
			reexport.As = entry.name
			m.Reexports = append(m.Reexports, reexport)
		} else {
			m.Exports = append(m.Exports, Export{Name: entry.name, Local: entry.local})
		}
	}
}
