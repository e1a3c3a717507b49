package raw

import (
	"strconv"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// MaxStringLength is V8's limit, in UTF-16 code units.
const MaxStringLength = 1<<29 - 24

// MaxBigIntBits is V8's limit.
const MaxBigIntBits = 1 << 30

// MaxElements is the most that V8 can hold in an array without holes.
const MaxElements = 1<<27 - 1

// MaxArguments is more than fits V8's stack.
const MaxArguments = 1 << 20

// IntToValue makes a number. goja would leave 2**53 + 1 as a float that is
// equal to an integer, and that a Map takes for another key.
func IntToValue(n int64) goja.Value {
	if n > 1<<53 || n < -(1<<53) {
		return FloatToValue(float64(n))
	}
	return intToValue(n)
}

// ToFloat is the language's ToNumber: it throws for a bigint or a symbol.
func ToFloat(v goja.Value) float64 { return v.ToNumber().ToFloat() }

// Int makes a number.
func Int(n int) goja.Value { return IntToValue(int64(n)) }

// intTable is the method table of an integer.
var intTable = Split(Int(1)).Table

// AsInt returns the value of an integer. v may be nil.
func AsInt(v goja.Value) (int64, bool) {
	if parts := Split(v); parts.Table == intTable {
		return *(*int64)(parts.Data), true
	}
	return 0, false
}

// floatTable is the method table of any other number.
var floatTable = Split(goja.NaN()).Table

// IsWholeFloat reports whether v is a whole number that is not stored as an integer.
func IsWholeFloat(v goja.Value) bool {
	parts := Split(v)
	return parts.Table == floatTable && *(*float64)(parts.Data) == float64(int64(*(*float64)(parts.Data)))
}

// Bool makes a boolean.
func Bool(b bool) goja.Value {
	return (*goja.Runtime)(nil).ToValue(b) // booleans belong to no runtime
}

// Defined turns the nil that goja returns for a missing property into undefined.
func Defined(v goja.Value) goja.Value {
	if v == nil {
		return goja.Undefined()
	}
	return v
}

// IsNullish reports whether v is missing, undefined or null.
func IsNullish(v goja.Value) bool { return v == nil || goja.IsUndefined(v) || goja.IsNull(v) }

// IsCallable reports whether v is a function.
func IsCallable(v goja.Value) bool {
	object, ok := v.(*goja.Object)
	return ok && methods(object).typeOf().Length() == len("function")
}

// LengthOf is the language's LengthOfArrayLike.
func LengthOf(o *goja.Object) int64 {
	return min(max(Defined(GetNamed(o, "length")).ToInteger(), 0), 1<<53-1)
}

// InheritedData is [OwnData] along the prototype chain.
func InheritedData(o *goja.Object, name unistring.String) goja.Value {
	for ; o != nil && TypeOf(o) != TypeProxy; o = o.Prototype() {
		if value := OwnData(o, name); value != nil {
			return value
		}
	}
	return nil
}

// FunctionName returns the name of a function without running any script.
func FunctionName(fn *goja.Object) string {
	if name, ok := OwnData(fn, "name").(goja.String); ok {
		return name.String()
	}
	return ""
}

// ClassName returns the name of an object's constructor without running any script.
func ClassName(o *goja.Object) string {
	if TypeOf(o) == TypeProxy {
		return "Object"
	}
	for link := o; link != nil && TypeOf(link) != TypeProxy && TypeOf(link) != TypeDynamic; link = link.Prototype() {
		if tag := Own(link, goja.SymToStringTag); tag != nil {
			if property := AsProperty(tag); property != nil {
				tag = property.Value
			}
			if text, ok := tag.(goja.String); ok {
				return text.String()
			}
		}
		if constructor, ok := OwnData(link, "constructor").(*goja.Object); ok && link != o {
			if name := FunctionName(constructor); name != "" {
				return name
			}
		}
	}
	return "Object"
}

// Describe shows a value as V8's messages do, without running any script.
func Describe(v goja.Value) string {
	switch v := Defined(v).(type) {
	case *goja.Symbol:
		return "Symbol(" + v.String() + ")"
	case *goja.Object:
		switch typ := TypeOf(v); {
		case typ.IsCompiled():
			return As[Function](v).Src
		case typ == TypeArray || typ == TypeSparseArray:
			return "[object Array]"
		}
		return "#<" + ClassName(v) + ">"
	default:
		return v.String()
	}
}

// DescribeTyped shows a value that has no name in the source: `number 5`, `object`.
func DescribeTyped(v goja.Value) string {
	_, isSymbol := v.(*goja.Symbol)
	_, isObject := v.(*goja.Object)
	switch {
	case v == nil || goja.IsUndefined(v):
		return "undefined"
	case goja.IsNull(v):
		return "object null"
	case IsCallable(v):
		return "function"
	case isObject:
		return "object"
	case isSymbol:
		return "symbol"
	case goja.IsString(v):
		return "string " + strconv.Quote(v.String())
	case goja.IsBigInt(v):
		return "bigint"
	case goja.IsNumber(v):
		return "number " + v.String()
	}
	return "boolean " + v.String()
}

// Unbox returns the primitive in a Number, String, Boolean, BigInt or Symbol object, or nil.
func Unbox(v goja.Value) goja.Value {
	if box := Cast[Box](v, TypeBox); box != nil {
		return box.PValue
	}
	if box := Cast[StringBox](v, TypeStringBox); box != nil {
		return box.Value
	}
	return nil
}

// Lacks reports whether reading a property would give nothing and run no script.
func Lacks(object *goja.Object, name unistring.String) bool {
	for ; object != nil; object = object.Prototype() {
		if typ := TypeOf(object); typ == TypeProxy || typ == TypeDynamic || OwnNamed(object, name) != nil {
			return false
		}
	}
	return true
}

// ChainHasProxy reports whether an object, which may be nil, or one of its prototypes is a Proxy.
func ChainHasProxy(object *goja.Object) bool {
	for ; object != nil; object = object.Prototype() {
		if TypeOf(object) == TypeProxy {
			return true
		}
	}
	return false
}
