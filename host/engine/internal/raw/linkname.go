//nolint:revive // each function is documented by the name that it links to
package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Functions that goja does not export. Its public counterparts go through
// reflection, or set up an error handler for every call.

//go:linkname AssertCallable github.com/dop251/goja.assertCallable
func AssertCallable(v goja.Value) (func(goja.FunctionCall) goja.Value, bool)

//go:linkname NewNativeFunc github.com/dop251/goja.(*Runtime).newNativeFunc
func NewNativeFunc(vm *goja.Runtime, fn func(goja.FunctionCall) goja.Value, name unistring.String, length int) *goja.Object

//go:linkname NewArrayValues github.com/dop251/goja.(*Runtime).newArrayValues
func NewArrayValues(vm *goja.Runtime, values []goja.Value) *goja.Object

//go:linkname NewUint8ArrayObject github.com/dop251/goja.(*Runtime).newUint8ArrayObject
func NewUint8ArrayObject(vm *goja.Runtime, buffer *ArrayBuffer, offset, length int, prototype *goja.Object) *TypedArray

//go:linkname GetUint8Array github.com/dop251/goja.(*Runtime).getUint8Array
func GetUint8Array(vm *goja.Runtime) *goja.Object

//go:linkname GetError github.com/dop251/goja.(*Runtime).getError
func GetError(vm *goja.Runtime) *goja.Object

//go:linkname GetTypeError github.com/dop251/goja.(*Runtime).getTypeError
func GetTypeError(vm *goja.Runtime) *goja.Object

//go:linkname GetRangeError github.com/dop251/goja.(*Runtime).getRangeError
func GetRangeError(vm *goja.Runtime) *goja.Object

//go:linkname GetSyntaxError github.com/dop251/goja.(*Runtime).getSyntaxError
func GetSyntaxError(vm *goja.Runtime) *goja.Object

//go:linkname GetReferenceError github.com/dop251/goja.(*Runtime).getReferenceError
func GetReferenceError(vm *goja.Runtime) *goja.Object

//go:linkname intToValue github.com/dop251/goja.intToValue
func intToValue(i int64) goja.Value

//go:linkname FloatToValue github.com/dop251/goja.floatToValue
func FloatToValue(f float64) goja.Value

//go:linkname NewStringValue github.com/dop251/goja.newStringValue
func NewStringValue(s string) goja.String

//go:linkname GetSymbol github.com/dop251/goja.(*Runtime).getSymbol
func GetSymbol(vm *goja.Runtime) *goja.Object

//go:linkname GetKey github.com/dop251/goja.(*Object).get
func GetKey(o *goja.Object, key, receiver goja.Value) goja.Value

//go:linkname SetKey github.com/dop251/goja.(*Object).setOwn
func SetKey(o *goja.Object, key, value goja.Value, throw bool) bool

//go:linkname DefineKey github.com/dop251/goja.(*Object).defineOwnProperty
func DefineKey(o *goja.Object, key goja.Value, descriptor goja.PropertyDescriptor, throw bool) bool

//go:linkname NextEntry github.com/dop251/goja.(*orderedMapIter).next
func NextEntry(iterator *OrderedMapIter) *MapEntry

//go:linkname StringFromName github.com/dop251/goja.stringValueFromRaw
func StringFromName(name unistring.String) goja.String

//go:linkname CreateDataProperty github.com/dop251/goja.createDataPropertyOrThrow
func CreateDataProperty(o *goja.Object, key, value goja.Value)

//go:linkname arrayIndex github.com/dop251/goja.strToArrayIdx
func arrayIndex(name unistring.String) uint32

//go:linkname getGlobalObjectTemplate github.com/dop251/goja.getGlobalObjectTemplate
func getGlobalObjectTemplate() *Template

//go:linkname valueProp github.com/dop251/goja.valueProp
func valueProp(value goja.Value, writable, enumerable, configurable bool) goja.Value

//go:linkname SourceOffset github.com/dop251/goja.(*Program).sourceOffset
func SourceOffset(program *Program, pc int) int

//go:linkname NewErrorObject github.com/dop251/goja.(*Runtime).newErrorObject
func NewErrorObject(vm *goja.Runtime, prototype *goja.Object, class string) *Error

//go:linkname HasKey github.com/dop251/goja.(*Object).hasProperty
func HasKey(o *goja.Object, key goja.Value) bool

//go:linkname DeleteKey github.com/dop251/goja.(*Object).delete
func DeleteKey(o *goja.Object, key goja.Value, throw bool) bool

//go:linkname IterableToList github.com/dop251/goja.(*Runtime).iterableToList
func IterableToList(vm *goja.Runtime, iterable goja.Value, method Native) []goja.Value

//go:linkname IsArray github.com/dop251/goja.isArray
func IsArray(o *goja.Object) bool

//go:linkname ensurePropOrder github.com/dop251/goja.(*baseObject).ensurePropOrder
func ensurePropOrder(o *Base)

//go:linkname GetGeneratorPrototype github.com/dop251/goja.(*Runtime).getGeneratorPrototype
func GetGeneratorPrototype(vm *goja.Runtime) *goja.Object

//go:linkname SpeciesArray github.com/dop251/goja.arraySpeciesCreate
func SpeciesArray(o *goja.Object, length int64) *goja.Object

//go:linkname SpeciesConstructor github.com/dop251/goja.(*Runtime).speciesConstructorObj
func SpeciesConstructor(vm *goja.Runtime, o, fallback *goja.Object) *goja.Object

//go:linkname IsRegisteredSymbol github.com/dop251/goja.(*Runtime).isRegisteredSymbol
func IsRegisteredSymbol(vm *goja.Runtime, symbol *goja.Symbol) bool

//go:linkname GetAsyncFunction github.com/dop251/goja.(*Runtime).getAsyncFunction
func GetAsyncFunction(vm *goja.Runtime) *goja.Object

//go:linkname GeneratorNext github.com/dop251/goja.(*Runtime).builtin_genproto_next
func GeneratorNext(vm *goja.Runtime, call goja.FunctionCall) goja.Value

//go:linkname GeneratorThrow github.com/dop251/goja.(*Runtime).builtin_genproto_throw
func GeneratorThrow(vm *goja.Runtime, call goja.FunctionCall) goja.Value

//go:linkname NewRegExp github.com/dop251/goja.(*Runtime).newRegExpp
func NewRegExp(vm *goja.Runtime, pattern *RegExpPattern, source goja.String, prototype *goja.Object) *RegExp

//go:linkname GetRegExpPrototype github.com/dop251/goja.(*Runtime).getRegExpPrototype
func GetRegExpPrototype(vm *goja.Runtime) *goja.Object

//go:linkname IsRegExp github.com/dop251/goja.isRegexp
func IsRegExp(v goja.Value) bool

//go:linkname WriteSubstitution github.com/dop251/goja.writeSubstitution
func WriteSubstitution(subject goja.String, position, captures int, capture func(int) goja.String, named func(goja.String) goja.String, template goja.String, out *goja.StringBuilder)

//go:linkname Push github.com/dop251/goja.(*vm).push
func Push(machine *Machine, v goja.Value)

//go:linkname Add github.com/dop251/goja._add.exec
func Add(machine *Machine)

//go:linkname GetPromise github.com/dop251/goja.(*Runtime).getPromise
func GetPromise(vm *goja.Runtime) *goja.Object

//go:linkname GetPromisePrototype github.com/dop251/goja.(*Runtime).getPromisePrototype
func GetPromisePrototype(vm *goja.Runtime) *goja.Object

//go:linkname NewPromise github.com/dop251/goja.(*Runtime).newPromise
func NewPromise(vm *goja.Runtime, prototype *goja.Object) *Promise

//go:linkname NewCapability github.com/dop251/goja.(*Runtime).newPromiseCapability
func NewCapability(vm *goja.Runtime, class *goja.Object) *Capability

//go:linkname PerformThen github.com/dop251/goja.(*Runtime).performPromiseThen
func PerformThen(vm *goja.Runtime, promise *Promise, onFulfilled, onRejected goja.Value, result *Capability) goja.Value

//go:linkname Fulfill github.com/dop251/goja.(*Promise).fulfill
func Fulfill(promise *Promise, value goja.Value) goja.Value

//go:linkname Reject github.com/dop251/goja.(*Promise).reject
func Reject(promise *Promise, reason goja.Value) goja.Value

//go:linkname ResolvingFunctions github.com/dop251/goja.(*Promise).createResolvingFunctions
func ResolvingFunctions(promise *Promise) (resolve, reject *goja.Object)

//go:linkname namesMarkedForCopy github.com/dop251/goja.namesMarkedForCopy
func namesMarkedForCopy(names []unistring.String) bool

//go:linkname GetIteratorHelperPrototype github.com/dop251/goja.(*Runtime).getIteratorHelperPrototype
func GetIteratorHelperPrototype(vm *goja.Runtime) *goja.Object

//go:linkname GetIteratorWrapperPrototype github.com/dop251/goja.(*Runtime).getWrapForValidIteratorPrototype
func GetIteratorWrapperPrototype(vm *goja.Runtime) *goja.Object

//go:linkname GetFunctionPrototype github.com/dop251/goja.(*Runtime).getFunctionPrototype
func GetFunctionPrototype(vm *goja.Runtime) *goja.Object

//go:linkname enclosingFunction github.com/dop251/goja.getFuncObject
func enclosingFunction(callee goja.Value) *goja.Object

//go:linkname Try github.com/dop251/goja.(*vm).try
func Try(machine *Machine, body func()) *goja.Exception

//go:linkname compileAST github.com/dop251/goja.compileAST
func compileAST(tree unsafe.Pointer, strict, inGlobal bool, machine *Machine) (*goja.Program, error)

//go:linkname pushContext github.com/dop251/goja.(*vm).pushCtx
func pushContext(machine *Machine)

//go:linkname popContext github.com/dop251/goja.(*vm).popCtx
func popContext(machine *Machine)

//go:linkname runProgram github.com/dop251/goja.(*vm).runTry
func runProgram(machine *Machine) *goja.Exception

//go:linkname CountSpreadOperands github.com/dop251/goja.(*vm).countVariadicArgs
func CountSpreadOperands(machine *Machine) int

//go:linkname SourceText github.com/dop251/goja.escapeInvalidUtf16
func SourceText(s goja.String) string

//go:linkname GetIterator github.com/dop251/goja.(*Runtime).getIterator
func GetIterator(vm *goja.Runtime, iterable goja.Value, method Native) *IteratorRecord

//go:linkname Iterate github.com/dop251/goja.(*iteratorRecord).iterate
func Iterate(iterator *IteratorRecord, step func(goja.Value))

//go:linkname GetGeneratorFunction github.com/dop251/goja.(*Runtime).getGeneratorFunction
func GetGeneratorFunction(vm *goja.Runtime) *goja.Object

//go:linkname ToPrimitive github.com/dop251/goja.toPrimitive
func ToPrimitive(v goja.Value) goja.Value

//go:linkname GetRegExpIteratorPrototype github.com/dop251/goja.(*Runtime).getRegExpStringIteratorPrototype
func GetRegExpIteratorPrototype(vm *goja.Runtime) *goja.Object
