package transform

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// using reports whether a statement was a `using` before the scanner made it a `const`.
func (r *rewriter) using(statement ast.Statement) (awaits, isUsing bool) {
	if declaration, ok := statement.(*ast.LexicalDeclaration); ok && is[*ast.Identifier](declaration.List[0].Target) &&
		declaration.List[0].Target.(*ast.Identifier).Name != resourcesName {
		awaits, isUsing = r.scanned.usings[offsetOf(declaration.Idx)]
	}
	return awaits, isUsing
}

func (r *rewriter) refuseUsing(list []ast.Statement, where string) {
	for _, statement := range list {
		if _, isUsing := r.using(statement); isUsing {
			r.fail(statement.Idx0(), "A using declaration "+where+" needs a block of its own")
		}
	}
}

const resourcesName = "%resources"

// withResources makes a list dispose of what its `using` declarations hold:
//
//	const resources = open();
//	try { const a = resources.add(value); … } catch (error) { resources.fail(error) }
//	finally { await each async disposal; resources.finish() }
func (r *rewriter) withResources(list []ast.Statement) []ast.Statement {
	if r.scanned.usings == nil {
		return list
	}
	var b builder
	var finally []ast.Statement
	for _, statement := range list {
		awaits, isUsing := r.using(statement)
		if !isUsing {
			continue
		}
		b = builder(statement.Idx0())
		resources := b.name(resourcesName)
		for _, binding := range statement.(*ast.LexicalDeclaration).List {
			if !is[*ast.Identifier](binding.Target) || binding.Initializer == nil {
				r.fail(binding.Idx0(), "A using declaration needs a name and a value")
			}
			binding.Initializer = b.call(resources, "add", b.namedAfter(binding), b.boolean(awaits))
		}
		if awaits && !r.function.isAsync {
			r.fail(statement.Idx0(), awaitMessage)
		}
		if awaits {
			disposal := b.do(r.await(b, b.call(resources, "disposeNext")))
			finally = []ast.Statement{b.while(b.call(resources, "reachAsync"), b.try([]ast.Statement{disposal}, resourcesName))}
		}
	}
	if b == 0 {
		return list
	}
	return []ast.Statement{
		b.declare(token.CONST, b.name(resourcesName), b.call(r.support(b, "resources"), "open")),
		b.try(list, resourcesName, append(finally, b.do(b.call(b.name(resourcesName), "finish")))...),
	}
}

// moveUsingIntoBody turns `for (using a of b) c` into `for (const x of b) { using a = x; c }`.
func (r *rewriter) moveUsingIntoBody(s *ast.ForOfStatement) {
	if head, ok := s.Into.(*ast.ForDeclaration); ok {
		if _, isUsing := r.scanned.usings[offsetOf(head.Idx)]; isUsing {
			b := builder(head.Idx)
			s.Body = b.block(b.declare(token.CONST, head.Target, b.name("%item")), s.Body)
			head.Target = b.name("%item")
		}
	}
}

// namedAfter gives an anonymous function the name that it would get from the binding: ({ [name]: value })[name].
func (b builder) namedAfter(binding *ast.Binding) ast.Expression {
	switch binding.Initializer.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.ClassLiteral:
		name := binding.Target.(*ast.Identifier).Name
		property := &ast.PropertyKeyed{Key: b.text(name), Computed: true, Kind: ast.PropertyKindValue, Value: binding.Initializer}
		return b.dot(&ast.ObjectLiteral{LeftBrace: binding.Idx0(), RightBrace: binding.Idx0(), Value: []ast.Property{property}}, name)
	}
	return binding.Initializer
}
