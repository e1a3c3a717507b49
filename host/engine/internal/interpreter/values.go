// Small questions about values, which Go inlines into the dispatch loop.

package interpreter

import (
	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

func asShaped(c raw.Cell) *objects.Shaped {
	if c.Kind != raw.KindObject {
		return nil
	}
	return objects.AsShaped(c.Object())
}

func asArray(c raw.Cell) *raw.Array {
	if c.Kind != raw.KindObject || raw.KindOfObject(c.Object()) != objects.KindArray {
		return nil
	}
	return raw.Body[raw.Array](c.Object())
}

// elementOf returns the place of an element, which may be a hole or have attributes, or nil.
func elementOf(array *raw.Array, key raw.Cell) *raw.Cell {
	if array == nil || key.Kind != raw.KindInt || uint64(key.Int()) >= uint64(len(array.Values)) {
		return nil
	}
	return raw.CellAt(&array.Values[key.Int()])
}

func outerVariable(scope *raw.Scope, depth int32, x operand) *raw.Cell {
	for range depth {
		scope = scope.Outer
	}
	return raw.FirstCell(scope.Values).Beyond(int(x &^ baseMask))
}

func areInts(a, b raw.Cell) bool { return a.Kind == raw.KindInt && b.Kind == raw.KindInt }

func toFloat(c raw.Cell) (float64, bool) {
	switch c.Kind {
	case raw.KindFloat:
		return c.Float(), true
	case raw.KindInt:
		return float64(c.Int()), true
	}
	return 0, false
}

func compareInts(a, b int64) flags {
	outcome := equal
	if a < b {
		outcome = less
	}
	if a > b {
		outcome = greater
	}
	return outcome
}

func compareFloats(a, b float64) flags {
	switch {
	case a < b:
		return less
	case a > b:
		return greater
	case a == b:
		return equal
	}
	return unordered
}

func isNullish(c raw.Cell) bool { return c.Kind == raw.KindUndefined || c.Kind == raw.KindNull }

// isOnlyOfItsKind reports whether no value of another kind is strictly equal. Numbers and strings each come in several.
func isOnlyOfItsKind(c raw.Cell) bool { return c.Kind == raw.KindObject || c.Kind == raw.KindBool }

// shortText is the length up to which comparing by bytes beats a call.
const shortText = 24

func sameText(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}

var (
	undefinedText = raw.CellOf(raw.ASCII("undefined"))
	booleanText   = raw.CellOf(raw.ASCII("boolean"))
	numberText    = raw.CellOf(raw.ASCII("number"))
	stringText    = raw.CellOf(raw.ASCII("string"))
	objectText    = raw.CellOf(raw.ASCII("object"))
	functionText  = raw.CellOf(raw.ASCII("function"))
)

// typeOfPrimitive returns the zero cell for the less common types.
func typeOfPrimitive(kind raw.Kind) (name raw.Cell) {
	switch kind {
	case raw.KindASCII:
		name = stringText
	case raw.KindInt, raw.KindFloat:
		name = numberText
	case raw.KindUndefined:
		name = undefinedText
	case raw.KindNull:
		name = objectText
	case raw.KindBool:
		name = booleanText
	}
	return name
}
