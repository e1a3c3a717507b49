package raw

import (
	"reflect"
	"strings"
	"sync/atomic"
	"unsafe"

	"github.com/dop251/goja"
)

// A Type is one of goja's private types of value or object.
type Type uint8

// The types that the engine tells apart.
const (
	TypeOther Type = iota
	TypeBase
	TypeTemplated
	TypeDynamic
	TypeArray
	TypeSparseArray
	TypeTemplatedArray
	TypeTemplateStrings
	TypeArguments
	TypeArrayBuffer
	TypeTypedArray
	TypeDataView
	TypeBox
	TypeStringBox
	TypeDate
	TypeRegExp
	TypeError
	TypePromise
	TypeProxy
	TypeMap
	TypeSet
	TypeWeakMap
	TypeWeakSet
	TypeMapIterator
	TypeSetIterator
	TypeGenerator

	TypeNativeFunction
	TypeTemplatedFunction
	TypeBoundFunction

	// Compiled functions, from here to TypeGeneratorFunction.
	TypeFunction
	TypeMethod
	TypeArrow
	TypeClass
	TypeAsyncFunction
	TypeGeneratorFunction

	TypeObject
	TypeProperty
	TypeInt
	TypeFloat
	TypeBool
	TypeBigInt
	TypeASCII
	TypeUnicode
	TypeRope
	TypeImported

	// Instructions.
	TypeNewFunction
	TypeNewClosure
	TypeNewClass
	TypeNewStaticFields
	TypeNewRegExp
	TypeLoadNewTarget
	TypeLoadLocal
	TypeLoadValue
	TypeStoreLocal
	TypeIncrement
	TypeBranch
	TypeGetElement
	TypeSetElement
	TypeDeleteElement
	TypeEnumerate
	TypeEnterBlock
	TypeTemplate
	TypeTemplateObject
	TypeSpread
	TypeArraySpread
	TypeDecrement
	TypePower
	TypeMultiply
	TypeSuspend
	TypeCall
	TypeSpreadCall
	TypeSuperCall
	TypeEval
	TypeStrictEval
	TypeSpreadEval
	TypeStrictSpreadEval

	// Binary operators, of which the comparisons come last.
	TypeAdd
	TypeSubtract
	TypeRemainder
	TypeAnd
	TypeOr
	TypeShiftLeft
	TypeShiftRight
	TypeLess
	TypeLessOrEqual
	TypeGreater
	TypeGreaterOrEqual
	TypeEqual
	TypeNotEqual
)

// typeNames lists the names that each Type goes by in goja.
var typeNames = [...]string{
	TypeBase: "baseObject", TypeTemplated: "templatedObject", TypeDynamic: "dynamicObject dynamicArray",
	TypeArray: "arrayObject", TypeSparseArray: "sparseArrayObject", TypeTemplatedArray: "templatedArrayObject",
	TypeArguments: "argumentsObject", TypeArrayBuffer: "arrayBufferObject", TypeTypedArray: "typedArrayObject",
	TypeDataView: "dataViewObject", TypeBox: "primitiveValueObject", TypeStringBox: "stringObject", TypeDate: "dateObject",
	TypeRegExp: "regexpObject", TypeError: "errorObject", TypePromise: "Promise", TypeProxy: "proxyObject",
	TypeMap: "mapObject", TypeSet: "setObject", TypeWeakMap: "weakMapObject", TypeWeakSet: "weakSetObject",
	TypeMapIterator: "mapIterObject", TypeSetIterator: "setIterObject", TypeGenerator: "generatorObject",
	TypeNativeFunction:    "nativeFuncObject iteratorNextFunction wrappedFuncObject",
	TypeTemplatedFunction: "templatedFuncObject", TypeBoundFunction: "boundFuncObject",
	TypeFunction: "funcObject", TypeMethod: "methodFuncObject", TypeArrow: "arrowFuncObject", TypeClass: "classFuncObject",
	TypeAsyncFunction:     "asyncFuncObject asyncMethodFuncObject asyncArrowFuncObject",
	TypeGeneratorFunction: "generatorFuncObject generatorMethodFuncObject",
	TypeObject:            "Object", TypeProperty: "valueProperty mappedProperty",
	TypeInt: "valueInt", TypeFloat: "valueFloat", TypeBool: "valueBool", TypeBigInt: "valueBigInt",
	TypeASCII: "asciiString", TypeUnicode: "unicodeString", TypeRope: "concatString", TypeImported: "importedString",
	TypeNewFunction: "newAsyncFunc newGeneratorFunc newMethod newAsyncMethod newGeneratorMethod newAsyncArrowFunc",
	TypeNewClosure:  "newFunc newArrowFunc",
	TypeNewClass:    "newClass newDerivedClass", TypeNewStaticFields: "newStaticFieldInit", TypeNewRegExp: "newRegexp",
	TypeLoadNewTarget: "_loadNewTarget", TypeLoadLocal: "loadStack loadStackLex", TypeLoadValue: "loadVal",
	TypeStoreLocal: "storeStackP storeStackLexP", TypeIncrement: "_inc", TypeBranch: "jneP",
	TypeGetElement: "_getElem", TypeSetElement: "_setElemP _setElemStrictP", TypeDeleteElement: "_deleteElem _deleteElemStrict",
	TypeEnumerate: "_enumerate", TypeEnterBlock: "enterBlock", TypeTemplate: "concatStrings", TypeSuspend: "yieldMarker",
	TypeTemplateObject: "getTaggedTmplObject", TypeSpread: "_pushSpread", TypeArraySpread: "_pushArraySpread",
	TypeCall: "call", TypeSpreadCall: "_callVariadic", TypeSuperCall: "superCall _superCallVariadic",
	TypeEval: "callEval", TypeStrictEval: "callEvalStrict", TypeSpreadEval: "_callEvalVariadic", TypeStrictSpreadEval: "_callEvalVariadicStrict",
	TypeDecrement: "_dec", TypePower: "_exp", TypeMultiply: "_mul", TypeTemplateStrings: "taggedTemplateArray",
	TypeAdd: "_add", TypeSubtract: "_sub", TypeRemainder: "_mod", TypeAnd: "_and", TypeOr: "_or",
	TypeShiftLeft: "_sal", TypeShiftRight: "_sar", TypeLess: "_op_lt", TypeLessOrEqual: "_op_lte", TypeGreater: "_op_gt",
	TypeGreaterOrEqual: "_op_gte", TypeEqual: "_op_eq _op_strict_eq", TypeNotEqual: "_op_neq _op_strict_neq",
}

// IsCompiled reports whether objects of the type start with a [Function].
func (t Type) IsCompiled() bool { return t >= TypeFunction && t <= TypeGeneratorFunction }

type knownTable struct {
	table unsafe.Pointer
	typ   Type
	next  *knownTable
}

// knownTables is a hash table from method table to Type, filled as types are met.
var knownTables [256]atomic.Pointer[knownTable]

// TypeOf returns the type of an object's implementation.
func TypeOf(o *goja.Object) Type { return Open(o).Self.Type() }

// ValueType returns the type of a value that is not nil.
func ValueType(v goja.Value) Type { return Split(v).Type() }

// Type returns the type of the value in the interface.
func (i Interface) Type() Type {
	bucket := &knownTables[uintptr(i.Table)>>6%uintptr(len(knownTables))]
	for known := bucket.Load(); known != nil; known = known.next {
		if known.table == i.Table {
			return known.typ
		}
	}
	found := TypeOther
	name := i.TypeName()
	if name == "Shaped" { // [As] makes it one
		found = TypeBase
	}
	for typ, names := range typeNames {
		for candidate := range strings.FieldsSeq(names) {
			if candidate == name {
				found = Type(typ)
			}
		}
	}
	bucket.Store(&knownTable{table: i.Table, typ: found, next: bucket.Load()})
	return found
}

// TypeName returns the bare name of the Go type in the interface.
func (i Interface) TypeName() string {
	name := reflect.TypeOf(Join(i)).String()
	return name[strings.IndexByte(name, '.')+1:]
}

// Cast returns v's implementation if v is an object of the given type, or nil.
func Cast[T any](v goja.Value, typ Type) *T {
	if object, ok := v.(*goja.Object); ok && TypeOf(object) == typ {
		return As[T](object)
	}
	return nil
}

// AsProperty returns the attributes of a stored property, or nil for a plain value.
func AsProperty(stored goja.Value) *Property {
	if parts := Split(stored); parts.Type() == TypeProperty {
		return (*Property)(parts.Data)
	}
	return nil
}
