// Package objects gives goja cheaper kinds of object: ordinary objects that share
// the list of their keys, functions whose properties wait until they are asked
// for, and prototypes that report their changes.
//
// Each turns into goja's own kind, in place, as soon as something unusual is asked of it.
package objects

import (
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// A Name is the key of a property that is not a symbol.
type Name = unistring.String

// implementation stands in for goja's objectImpl: Go orders a method table by name.
type implementation interface {
	_putProp(name Name, value goja.Value, writable, enumerable, configurable bool) goja.Value
	_putSym(key *goja.Symbol, stored goja.Value)
	assertCallable() (raw.Native, bool)
	assertConstructor() raw.Constructor
	className() string
	defineOwnPropertyIdx(index int64, descriptor goja.PropertyDescriptor, throw bool) bool
	defineOwnPropertyStr(name Name, descriptor goja.PropertyDescriptor, throw bool) bool
	defineOwnPropertySym(key *goja.Symbol, descriptor goja.PropertyDescriptor, throw bool) bool
	deleteIdx(index int64, throw bool) bool
	deleteStr(name Name, throw bool) bool
	deleteSym(key *goja.Symbol, throw bool) bool
	equal(other implementation) bool
	export(context unsafe.Pointer) any
	exportToArrayOrSlice(target reflect.Value, typ reflect.Type, context unsafe.Pointer) error
	exportToMap(target reflect.Value, typ reflect.Type, context unsafe.Pointer) error
	exportType() reflect.Type
	getIdx(index int64, receiver goja.Value) goja.Value
	getOwnPropIdx(index int64) goja.Value
	getOwnPropStr(name Name) goja.Value
	getOwnPropSym(key *goja.Symbol) goja.Value
	getPrivateEnv(class unsafe.Pointer, create bool) unsafe.Pointer
	getStr(name Name, receiver goja.Value) goja.Value
	getSym(key *goja.Symbol, receiver goja.Value) goja.Value
	hasAndGetStr(name Name, receiver goja.Value) (goja.Value, bool)
	hasInstance(v goja.Value) bool
	hasOwnPropertyIdx(index int64) bool
	hasOwnPropertyStr(name Name) bool
	hasOwnPropertySym(key *goja.Symbol) bool
	hasPropertyIdx(index int64) bool
	hasPropertyStr(name Name) bool
	hasPropertySym(key *goja.Symbol) bool
	isExtensible() bool
	iterateKeys() raw.NextKey
	iterateStringKeys() raw.NextKey
	iterateSymbols() raw.NextKey
	keys(all bool, list []goja.Value) []goja.Value
	preventExtensions(throw bool) bool
	proto() *goja.Object
	setForeignIdx(index int64, value, receiver goja.Value, throw bool) (done, handled bool)
	setForeignStr(name Name, value, receiver goja.Value, throw bool) (done, handled bool)
	setForeignSym(key *goja.Symbol, value, receiver goja.Value, throw bool) (done, handled bool)
	setOwnIdx(index int64, value goja.Value, throw bool) bool
	setOwnStr(name Name, value goja.Value, throw bool) bool
	setOwnSym(key *goja.Symbol, value goja.Value, throw bool) bool
	setProto(prototype *goja.Object, throw bool) bool
	sortGet(index int) goja.Value
	sortLen() int
	stringKeys(all bool, list []goja.Value) []goja.Value
	swap(first, second int)
	symbols(all bool, list []goja.Value) []goja.Value
	typeOf() goja.String
	vmCall(m *raw.Machine, count int)
}

// calledByGoja names every method. The linker does not know that goja calls them, and would drop them.
var calledByGoja func(implementation) []any //nolint:unused // only the linker reads it

func everyMethod(i implementation) []any {
	return []any{
		i._putProp, i._putSym, i.assertCallable, i.assertConstructor, i.className, i.defineOwnPropertyIdx,
		i.defineOwnPropertyStr, i.defineOwnPropertySym, i.deleteIdx, i.deleteStr, i.deleteSym, i.equal, i.export,
		i.exportToArrayOrSlice, i.exportToMap, i.exportType, i.getIdx, i.getOwnPropIdx, i.getOwnPropStr, i.getOwnPropSym,
		i.getPrivateEnv, i.getStr, i.getSym, i.hasAndGetStr, i.hasInstance, i.hasOwnPropertyIdx, i.hasOwnPropertyStr,
		i.hasOwnPropertySym, i.hasPropertyIdx, i.hasPropertyStr, i.hasPropertySym, i.isExtensible, i.iterateKeys,
		i.iterateStringKeys, i.iterateSymbols, i.keys, i.preventExtensions, i.proto, i.setForeignIdx, i.setForeignStr,
		i.setForeignSym, i.setOwnIdx, i.setOwnStr, i.setOwnSym, i.setProto, i.sortGet, i.sortLen, i.stringKeys, i.swap,
		i.symbols, i.typeOf, i.vmCall,
	}
}

func methodsOf(o *goja.Object) implementation { return *(*implementation)(unsafe.Pointer(o)) }

func join(table, body unsafe.Pointer) implementation {
	return *(*implementation)(unsafe.Pointer(&raw.Interface{Table: table, Data: body}))
}

func tableOf(i implementation) unsafe.Pointer { return (*raw.Interface)(unsafe.Pointer(&i)).Table }

const (
	// tableHeader counts the words before the methods in Go's table: two types and a hash.
	tableHeader = 3
	methodCount = 52
)

type methodTable [tableHeader + methodCount]uintptr

// A variant is a copy of one of goja's method tables with a few methods replaced.
// An object that has it keeps its layout, but fails goja's type assertions.
type variant struct {
	words    methodTable
	original unsafe.Pointer
}

// variants keeps them alive: the collector does not follow the table of an interface.
var variants []*variant

var methodNames = sync.OnceValue(func() (names []string) {
	for method := range reflect.TypeFor[implementation]().Methods() {
		names = append(names, method.Name)
	}
	return names
})

// vary copies the table of sample, and takes the named methods from donor.
func vary(sample *goja.Object, donor implementation, replaced ...string) unsafe.Pointer {
	v := &variant{original: raw.Open(sample).Self.Table}
	v.words = *(*methodTable)(v.original)
	for _, name := range replaced {
		at := tableHeader + slices.Index(methodNames(), name)
		v.words[at] = (*methodTable)(tableOf(donor))[at]
	}
	variants = append(variants, v)
	return unsafe.Pointer(v)
}

func originalOf(table unsafe.Pointer) unsafe.Pointer { return (*variant)(table).original }

// The kinds of object that the interpreter tells apart. They are set when the first [Realm] is made.
var (
	KindBase         raw.Kind
	KindArray        raw.Kind
	KindFunction     raw.Kind
	KindArrow        raw.Kind
	KindMethod       raw.Kind
	KindClass        raw.Kind
	KindLazyFunction raw.Kind
	KindLazyArrow    raw.Kind
)

var (
	shapedTable                         = tableOf(&Shaped{})
	baseTable, arrayTable, promiseTable unsafe.Pointer
	lazyFunctionTable, lazyArrowTable   unsafe.Pointer
	learnTablesOnce                     sync.Once
)

func learnTables(r *raw.Realm) {
	calledByGoja = everyMethod
	base := r.NewObject()
	plain, arrow, method, class := raw.SampleFunctions(r.Runtime)
	baseTable, arrayTable = raw.Open(base).Self.Table, raw.Open(r.Array()).Self.Table
	promiseTable = raw.Open(raw.NewPromise(r.Runtime, nil).Val).Self.Table
	lazyFunctionTable, lazyArrowTable = vary(plain, &lazy{}, lazyMethods...), vary(arrow, &lazy{}, lazyMethods...)
	KindBase, KindArray = raw.Kind(baseTable), raw.Kind(arrayTable)
	KindFunction, KindArrow, KindMethod = raw.KindOfObject(plain), raw.KindOfObject(arrow), raw.KindOfObject(method)
	KindClass, KindLazyFunction, KindLazyArrow = raw.KindOfObject(class), raw.Kind(lazyFunctionTable), raw.Kind(lazyArrowTable)
	for i, sample := range [...]*goja.Object{base, r.ObjectPrototype, r.PrototypeOf("Array"), raw.GetFunctionPrototype(r.Runtime)} {
		watchedTables[i] = vary(sample, &watched{}, watchedMethods...)
	}
}
