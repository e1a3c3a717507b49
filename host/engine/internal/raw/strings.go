package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Text returns the memory of a string, which must not be changed: ASCII when
// wide is nil, and otherwise UTF-16.
func Text(s goja.String) (ascii string, wide []uint16) {
	if parts := Split(s); parts.Type() == TypeASCII {
		return *(*string)(parts.Data), nil
	}
	if unmarked, _ := viewParts(s); unmarked != nil {
		return "", unmarked[1:]
	}
	name := Name(s)
	if units := name.AsUtf16(); units != nil {
		return "", units[1:]
	}
	return string(name), nil
}

// Name converts a value to a string in the form that properties are named in.
func Name(v goja.Value) unistring.String {
	return (*(*valueMethods)(unsafe.Pointer(&v))).string()
}

// ToString is the language's ToString: it throws for a symbol.
func ToString(v goja.Value) goja.String {
	if s, ok := v.(goja.String); ok {
		return s
	}
	return (*(*valueMethods)(unsafe.Pointer(&v))).toString()
}

// valueMethods stands in for goja.Value as objectMethods does for objectImpl.
type valueMethods interface {
	Equals()
	Export()
	ExportType()
	SameAs()
	StrictEquals()
	String()
	ToBoolean()
	ToFloat()
	ToInteger()
	ToNumber()
	ToObject()
	ToString()
	baseObject()
	hash()
	string() unistring.String
	toString() goja.String
}

// IsIndex reports whether a property name is an array index.
func IsIndex(name unistring.String) bool { return arrayIndex(name) != 1<<32-1 }

// ASCII makes a string from text that is known to be ASCII.
func ASCII(text string) goja.String { return StringFromName(unistring.String(text)) }

// WideName is the name for UTF-16 text that follows a spare first unit, and
// has at least one unit outside ASCII. It keeps units.
func WideName(units []uint16) unistring.String {
	units[0] = unistring.BOM
	return unistring.FromUtf16(units)
}

// BytesOf views a string as bytes, which must not be changed.
func BytesOf(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

// StringOf views bytes, which must not change afterwards, as a string.
func StringOf(bytes []byte) string { return unsafe.String(unsafe.SliceData(bytes), len(bytes)) }

// Flat is [ToString] with a result that is quick for [Text] and [Substring].
func Flat(v goja.Value) goja.String {
	if typ := ValueType(v); typ == TypeASCII || typ == TypeUnicode || IsView(v) {
		return v.(goja.String)
	}
	return StringFromName(Name(ToString(v)))
}

// Rope is the start of concatString: two strings that are yet to be joined.
type Rope struct {
	Left, Right goja.String
	Length      int
}

// ropeTable is the method table of a Rope.
var ropeTable = Split(ASCII("a string that is too long").Concat(ASCII(" to be joined at once"))).Table

// AsRope is quick enough to follow every addition.
func AsRope(v goja.Value) (*Rope, bool) {
	parts := Split(v)
	if parts.Table != ropeTable {
		return nil, false
	}
	return (*Rope)(parts.Data), true
}

// OffsetIn returns where part starts in whole, if it is a piece of the same memory.
func OffsetIn[T any](whole, part []T) (offset int, ok bool) {
	distance := uintptr(unsafe.Pointer(unsafe.SliceData(part))) - uintptr(unsafe.Pointer(unsafe.SliceData(whole)))
	start := distance / unsafe.Sizeof(part[0])
	return int(start), start < uintptr(len(whole)) && len(part) <= len(whole)-int(start)
}

// IsSameMemory reports whether two strings that are not empty start at one address.
func IsSameMemory(a, b string) bool { return unsafe.StringData(a) == unsafe.StringData(b) }
