package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// objectMethods has the method names of goja's objectImpl. Go orders a method
// table by name, so the one interface can stand in for the other. Methods that
// the engine does not call have no signature here.
type objectMethods interface {
	_putProp(name unistring.String, value goja.Value, writable, enumerable, configurable bool) goja.Value
	_putSym(key *goja.Symbol, stored goja.Value)
	assertCallable()
	assertConstructor() Constructor
	className()
	defineOwnPropertyIdx()
	defineOwnPropertyStr()
	defineOwnPropertySym()
	deleteIdx()
	deleteStr()
	deleteSym()
	equal()
	export()
	exportToArrayOrSlice()
	exportToMap()
	exportType()
	getIdx()
	getOwnPropIdx(index int64) goja.Value
	getOwnPropStr(name unistring.String) goja.Value
	getOwnPropSym(key *goja.Symbol) goja.Value
	getPrivateEnv(class unsafe.Pointer, create bool) unsafe.Pointer
	getStr(name unistring.String, receiver goja.Value) goja.Value
	getSym()
	hasAndGetStr()
	hasInstance()
	hasOwnPropertyIdx()
	hasOwnPropertyStr()
	hasOwnPropertySym()
	hasPropertyIdx()
	hasPropertyStr()
	hasPropertySym()
	isExtensible() bool
	iterateKeys()
	iterateStringKeys()
	iterateSymbols()
	keys(all bool, accum []goja.Value) []goja.Value
	preventExtensions(throw bool) bool
	proto()
	setForeignIdx()
	setForeignStr()
	setForeignSym()
	setOwnIdx()
	setOwnStr(name unistring.String, value goja.Value, throw bool) bool
	setOwnSym()
	setProto()
	sortGet()
	sortLen()
	stringKeys(all bool, accum []goja.Value) []goja.Value
	swap()
	symbols(all bool, accum []goja.Value) []goja.Value
	typeOf() goja.String
	vmCall()
}

func methods(o *goja.Object) objectMethods { return *(*objectMethods)(unsafe.Pointer(o)) }

// Put stores a data property without any check.
func Put(o *goja.Object, name unistring.String, value goja.Value, writable, enumerable, configurable bool) {
	methods(o)._putProp(name, value, writable, enumerable, configurable)
}

// GetNamed is o[name], or nil.
func GetNamed(o *goja.Object, name unistring.String) goja.Value { return methods(o).getStr(name, nil) }

// SetNamed is o[name] = value, as in strict code.
func SetNamed(o *goja.Object, name unistring.String, value goja.Value) {
	methods(o).setOwnStr(name, value, true)
}

// OwnNamed returns an own property as it is stored, or nil. See [AsProperty].
func OwnNamed(o *goja.Object, name unistring.String) goja.Value {
	return methods(o).getOwnPropStr(name)
}

// Own is [OwnNamed] for a key of any type.
func Own(o *goja.Object, key goja.Value) goja.Value {
	if symbol, ok := key.(*goja.Symbol); ok {
		return methods(o).getOwnPropSym(symbol)
	}
	if ValueType(key) == TypeInt {
		return methods(o).getOwnPropIdx(key.ToInteger())
	}
	return OwnNamed(o, Name(key))
}

// OwnData returns the value of an own data property, or nil. It runs no script.
func OwnData(o *goja.Object, name unistring.String) goja.Value {
	if typ := TypeOf(o); typ == TypeProxy || typ == TypeDynamic {
		return nil
	}
	stored := OwnNamed(o, name)
	if stored == nil {
		return nil
	}
	if property := AsProperty(stored); property != nil {
		return property.Value
	}
	return stored
}

// Keys is Reflect.ownKeys(o).
func Keys(o *goja.Object) []goja.Value { return methods(o).keys(true, nil) }

// EnumerableNames is Object.keys(o).
func EnumerableNames(o *goja.Object) []goja.Value { return methods(o).stringKeys(false, nil) }

// ConstructorOf returns what `new v` calls, or nil.
func ConstructorOf(v goja.Value) Constructor {
	if o, ok := v.(*goja.Object); ok {
		return methods(o).assertConstructor()
	}
	return nil
}

// GetNamedFor is [GetNamed] with the receiver that a getter sees.
func GetNamedFor(o *goja.Object, name unistring.String, receiver goja.Value) goja.Value {
	return methods(o).getStr(name, receiver)
}
