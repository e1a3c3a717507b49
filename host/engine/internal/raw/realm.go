package raw

import (
	"fmt"
	"maps"
	"slices"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// A Realm is a goja runtime with the helpers that writing built-ins needs.
type Realm struct {
	*goja.Runtime
	Machine *Machine
	// Jobs is the queue of promise jobs.
	Jobs *[]func()

	// ObjectPrototype is Object.prototype.
	ObjectPrototype *goja.Object

	baseTable   unsafe.Pointer
	globals     *Template
	globalScope *Scope
	// nesting counts calls of built-ins that recurse on Go's stack alone.
	nesting int
	// stackChecks counts the calls of CheckStack.
	stackChecks uint
}

// Templated is templatedObject: its properties are made on first use.
type Templated struct {
	Base
	Tmpl              *Template
	ProtoMaterialised bool
}

// TemplatedFunction is templatedFuncObject.
type TemplatedFunction struct {
	Templated
	F         Native
	Construct Constructor
}

// Template is objectTemplate.
type Template struct {
	PropNames    []unistring.String
	Props        map[unistring.String]func(*goja.Runtime) goja.Value
	SymProps     unsafe.Pointer
	SymPropNames []*goja.Symbol
	ProtoFactory unsafe.Pointer
}

// NewRealm makes a runtime.
func NewRealm() *Realm {
	vm := goja.New()
	// goja shares the template of the global object between runtimes.
	global := As[Templated](vm.GlobalObject())
	own := *global.Tmpl
	own.PropNames, own.Props = slices.Clone(own.PropNames), maps.Clone(own.Props)
	global.Tmpl = &own
	sample := vm.NewObject()
	return &Realm{
		Runtime: vm, Machine: MachineOf(vm), Jobs: Field[[]func()](vm, "jobQueue"),
		ObjectPrototype: sample.Prototype(), baseTable: Open(sample).Self.Table, globals: &own,
		globalScope: MachineOf(vm).Scope(),
	}
}

// AddGlobal adds a global that is built on first use. Call it before any
// property is added to the global object.
func (r *Realm) AddGlobal(name unistring.String, build func() *goja.Object) {
	r.globals.PropNames = append(r.globals.PropNames, name)
	r.globals.Props[name] = func(*goja.Runtime) goja.Value { return r.Hidden(build()) }
}

// MendGlobal calls mend on one of goja's globals before a script first sees it.
func (r *Realm) MendGlobal(name unistring.String, mend func(global *goja.Object)) {
	build := r.globals.Props[name]
	r.globals.Props[name] = func(vm *goja.Runtime) goja.Value {
		stored := build(vm)
		mend(AsProperty(stored).Value.(*goja.Object))
		return stored
	}
}

// RemoveGlobal takes one of goja's globals away, under the same rule as AddGlobal.
func (r *Realm) RemoveGlobal(name unistring.String) {
	delete(r.globals.Props, name)
	r.globals.PropNames = slices.DeleteFunc(r.globals.PropNames, func(n unistring.String) bool { return n == name })
}

// Intrinsic returns one of goja's globals, whatever a script has done to the property.
func (r *Realm) Intrinsic(name unistring.String) *goja.Object {
	return AsProperty(getGlobalObjectTemplate().Props[name](r.Runtime)).Value.(*goja.Object)
}

// PrototypeOf returns the prototype of one of goja's classes.
func (r *Realm) PrototypeOf(class unistring.String) *goja.Object {
	return GetNamed(r.Intrinsic(class), "prototype").(*goja.Object)
}

// Hidden returns the stored form of a writable property that is not enumerable.
func (r *Realm) Hidden(value goja.Value) goja.Value { return valueProp(value, true, false, true) }

// Function makes a native function.
func (r *Realm) Function(name unistring.String, length int, fn Native) *goja.Object {
	return NewNativeFunc(r.Runtime, fn, name, length)
}

// Method adds or replaces a method.
func (r *Realm) Method(o *goja.Object, name unistring.String, length int, fn Native) *goja.Object {
	method := r.Function(name, length, fn)
	SetHidden(o, name, method)
	return method
}

// SymbolMethod adds or replaces a method whose key is a symbol.
func (r *Realm) SymbolMethod(o *goja.Object, key *goja.Symbol, length int, fn Native) {
	name := unistring.String("[" + key.String() + "]")
	Check(o.DefineDataPropertySymbol(key, r.Function(name, length, fn), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// Getter adds or replaces a read-only accessor.
func (r *Realm) Getter(o *goja.Object, name unistring.String, get Native) {
	Check(o.DefineAccessorProperty(string(name), r.Function("get "+name, 0, get), goja.Undefined(), goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// Wrap replaces the code of one of goja's native methods. fn gets the old code.
func (r *Realm) Wrap(o *goja.Object, name unistring.String, fn func(call goja.FunctionCall, original Native) goja.Value) {
	method := Cast[NativeFunction](GetNamed(o, name), TypeNativeFunction)
	original := method.F
	method.F = func(call goja.FunctionCall) goja.Value { return fn(call, original) }
}

// Class makes a constructor that requires `new`, and its prototype. construct
// gets the prototype for the new object.
func (r *Realm) Class(name unistring.String, length int, construct func(call goja.FunctionCall, prototype *goja.Object) *goja.Object) (class, prototype *goja.Object) {
	prototype = r.NewObject()
	class = r.Function(name, length, func(goja.FunctionCall) goja.Value {
		panic(r.TypeError("Constructor %s requires 'new'", name))
	})
	As[NativeFunction](class).Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		return construct(goja.FunctionCall{Arguments: args}, PrototypeFor(newTarget, prototype))
	}
	Put(class, "prototype", prototype, false, false, false)
	SetHidden(prototype, "constructor", class)
	SetTag(prototype, string(name))
	return class, prototype
}

// PrototypeFor returns the prototype of an object made for newTarget, which may be nil.
func PrototypeFor(newTarget, fallback *goja.Object) *goja.Object {
	if newTarget != nil {
		if prototype, ok := GetNamed(newTarget, "prototype").(*goja.Object); ok {
			return prototype
		}
	}
	return fallback
}

// SetHidden defines a writable, configurable property that is not enumerable.
func SetHidden(o *goja.Object, name unistring.String, value goja.Value) {
	DefineKey(o, StringFromName(name), goja.PropertyDescriptor{
		Value: value, Writable: goja.FLAG_TRUE, Configurable: goja.FLAG_TRUE, Enumerable: goja.FLAG_FALSE,
	}, true)
}

// SetTag defines Symbol.toStringTag.
func SetTag(o *goja.Object, tag string) {
	Check(o.DefineDataPropertySymbol(goja.SymToStringTag, NewStringValue(tag), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// Check rethrows an error that one of goja's own methods returned.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

func (r *Realm) newError(class *goja.Object, format string, args []any) *goja.Object {
	return ConstructorOf(class)([]goja.Value{NewStringValue(fmt.Sprintf(format, args...))}, class)
}

// TypeError makes an error to panic with.
func (r *Realm) TypeError(format string, args ...any) *goja.Object {
	return r.newError(GetTypeError(r.Runtime), format, args)
}

// RangeError makes an error to panic with.
func (r *Realm) RangeError(format string, args ...any) *goja.Object {
	return r.newError(GetRangeError(r.Runtime), format, args)
}

// SyntaxError makes an error to panic with.
func (r *Realm) SyntaxError(format string, args ...any) *goja.Object {
	return r.newError(GetSyntaxError(r.Runtime), format, args)
}

// ReferenceError makes an error to panic with.
func (r *Realm) ReferenceError(format string, args ...any) *goja.Object {
	return r.newError(GetReferenceError(r.Runtime), format, args)
}

// Callable returns the code of a function, and throws for any other value.
func (r *Realm) Callable(v goja.Value) Native {
	call, ok := AssertCallable(v)
	if !ok {
		panic(r.TypeError("%s is not a function", DescribeTyped(v)))
	}
	return call
}

// Call calls fn.
func (r *Realm) Call(fn, this goja.Value, args ...goja.Value) goja.Value {
	return Defined(r.Callable(Defined(fn))(goja.FunctionCall{This: this, Arguments: args}))
}

// Array makes an array that owns values.
func (r *Realm) Array(values ...goja.Value) *goja.Object { return NewArrayValues(r.Runtime, values) }

// Receiver returns what slot holds for the receiver of a method, or throws.
func Receiver[T any](r *Realm, slot *Slot[T], this goja.Value, method string) *T {
	if object, ok := this.(*goja.Object); ok {
		if state := slot.Get(object); state != nil {
			return state
		}
	}
	panic(r.Incompatible(method, this))
}

// Incompatible makes the error for a method called on the wrong kind of value.
func (r *Realm) Incompatible(method string, this goja.Value) *goja.Object {
	return r.TypeError("Method %s called on incompatible receiver %s", method, Describe(this))
}
