// What holds for all objects of one kind.

package interpreter

import "minijs/host/engine/internal/raw"

type traits struct {
	// typeName is what typeof gives. It is the zero cell where objects of the kind differ.
	typeName raw.Cell
	// isItself says that the object is equal to no other. goja lets two wrappers of one Go value be equal.
	isItself bool
	// hasMap says that its own properties are those in its map, and with hasBuiltIns also some that atoms mark.
	hasMap, hasBuiltIns bool
	// hasTemplate says that its properties are made on first use, as those of Math are.
	hasTemplate  bool
	isTypedArray bool
}

var knownTraits = byKind[traits]{learn: learnTraits}

func learnTraits(body raw.Interface) traits {
	t := traits{typeName: objectText, isItself: true}
	typ := body.Type()
	switch typ {
	case raw.TypeOther, raw.TypeDynamic, raw.TypeTemplateStrings, raw.TypeProxy:
		return traits{}
	case raw.TypeTemplated, raw.TypeTemplatedFunction, raw.TypeTemplatedArray:
		t.hasTemplate = true
	case raw.TypeFunction, raw.TypeArrow, raw.TypeMethod, raw.TypeClass, raw.TypeNativeFunction, raw.TypeArray, raw.TypeTypedArray:
		t.hasMap, t.hasBuiltIns, t.isTypedArray = true, true, typ == raw.TypeTypedArray
	case raw.TypeBase, raw.TypeMap, raw.TypeSet, raw.TypeWeakMap, raw.TypeWeakSet, raw.TypeRegExp, raw.TypePromise,
		raw.TypeDate, raw.TypeDataView, raw.TypeGenerator:
		t.hasMap = true
	}
	if typ.IsCompiled() || typ == raw.TypeNativeFunction || typ == raw.TypeTemplatedFunction || typ == raw.TypeBoundFunction {
		t.typeName = functionText
	}
	return t
}

// traitsOf serves the dispatch loop, which makes no calls. It knows nothing of a kind until a handler has met it.
func traitsOf(object raw.Cell) *traits { return knownTraits.peek(raw.KindOfObject(object.Object())) }

// meet is the handler of the ops that only need the kind of their first operand to be known.
func (r *Interpreter) meet(o *op) bool {
	if operand := r.top(-1 - int(o.left)/raw.CellSize); operand.Kind == raw.KindObject {
		knownTraits.of(raw.Open(operand.Object()).Self)
	}
	return false
}
