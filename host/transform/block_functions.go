package transform

import (
	"slices"
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// hoistFunctions gives sloppy code its old rule (Annex B.3.2): a function declared
// in a block is also a `var`, set when the declaration is reached. The block's own
// name hides that variable, so it is set through the returned setters, which the
// caller declares just outside.
func (r *rewriter) hoistFunctions(list []ast.Statement) (setters, rewritten []ast.Statement) {
	if r.function.strict || !slices.ContainsFunc(list, func(s ast.Statement) bool { return is[*ast.FunctionDeclaration](s) }) {
		return nil, list
	}
	for _, statement := range list {
		rewritten = append(rewritten, statement)
		declaration, ok := statement.(*ast.FunctionDeclaration)
		if !ok || !r.isHoistable(declaration) || r.isShadowedInFunction(declaration.Function.Name.Name) {
			continue
		}
		id := declaration.Function.Name
		b := builder(id.Idx)
		setter := b.name(unistring.String("%set" + strconv.Itoa(int(id.Idx))))
		setters = append(setters, b.declare(token.CONST, setter, b.arrow(b.assign(id, b.name("%value")), "%value")))
		rewritten = append(rewritten, b.doQuietly(b.invoke(setter, id)))
		*r.function.variables = append(*r.function.variables, b.variable(id))
	}
	return setters, rewritten
}

func (r *rewriter) isHoistable(declaration *ast.FunctionDeclaration) bool {
	return !r.function.strict && !declaration.Function.Async && !declaration.Function.Generator
}

// isShadowedInFunction reports whether a `var` of that name would clash with a
// lexical declaration or a parameter.
func (r *rewriter) isShadowedInFunction(name unistring.String) bool {
	s := r.scope
	for ; !s.isBody; s = s.outer {
		if s.lookUp(name) == lexical {
			return true
		}
	}
	return s.lookUp(name) == lexical || s.outer.lookUp(name) == lexical || name == "arguments"
}
