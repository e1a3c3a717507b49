package transform

import (
	"github.com/dop251/goja/ast"
)

// checkName refuses a name that the parser let through.
func (r *rewriter) checkName(id *ast.Identifier) ast.Expression {
	if id.Name == importStandIn && r.saysImport(id.Idx) {
		r.fail(id.Idx, "Unexpected token 'import'")
	}
	if r.module != nil && id.Name == "await" {
		r.fail(id.Idx, "Unexpected reserved word")
	}
	return id
}

// importOf returns the import that a name refers to here, or nil.
func (r *rewriter) importOf(id *ast.Identifier) *Import {
	if r.module == nil {
		return nil
	}
	at, ok := r.module.imported[id.Name]
	for s := r.scope; ok && s != nil; s = s.outer {
		ok = s.lookUp(id.Name) == undeclared
	}
	if !ok {
		return nil
	}
	return &r.module.Imports[at]
}

// reference walks a name that is read.
func (r *rewriter) reference(id *ast.Identifier) ast.Expression {
	r.checkName(id)
	if b := builder(id.Idx); r.importOf(id) != nil {
		return b.bare(b.dot(b.name(importsName), id.Name))
	}
	if r.function.inModuleBody && id.Name == "arguments" {
		id.Name = "arguments " // not those of the function around the module
	}
	return id
}

// assigned walks a name that is written.
func (r *rewriter) assigned(id *ast.Identifier) ast.Expression {
	r.checkName(id)
	if imported, b := r.importOf(id), builder(id.Idx); imported != nil {
		imported.IsAssigned = true
		return b.dot(b.name(importsName), id.Name)
	}
	if own := r.ownNameTarget(id); own != nil {
		return own
	}
	if global := r.globalTarget(id); global != nil {
		return global
	}
	if r.module != nil {
		r.module.assigned[id.Name] = true
	}
	return id
}

func (r *rewriter) importMeta(dot *ast.DotExpression) ast.Expression {
	if name := dot.Identifier; lexemeAt(r.source.Text, offsetOf(name.Idx)).text != "meta" {
		panic(r.source.unexpected(offsetOf(name.Idx)))
	}
	if r.module == nil {
		r.fail(dot.Idx0(), "Cannot use 'import.meta' outside a module")
	}
	b := builder(dot.Idx0())
	return b.dot(b.name(contextName), "meta")
}
