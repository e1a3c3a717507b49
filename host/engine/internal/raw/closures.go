// Functions made with fewer allocations than goja spends on them.

package raw

import (
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// Arrow is arrowFuncObject.
type Arrow struct {
	Function
	FuncObj   *goja.Object
	NewTarget goja.Value
}

// closure is all of a function but the map of its properties. A plain one leaves the fields of an arrow unused.
type closure struct {
	Arrow
	object    Object
	nameProp  Property
	propNames [2]unistring.String
}

// A Mould is what the functions made from one place in a source have in common. It belongs to no realm.
type Mould struct {
	table        unsafe.Pointer
	length, name goja.Value
	src          string
	prg          *Program
	strict       bool
	isArrow      bool
}

// MouldOf takes the mould of a plain function or an arrow that goja has just made.
func MouldOf(made *goja.Object) *Mould {
	f := As[Function](made)
	return &Mould{
		table: Open(made).Self.Table, length: f.LenProp.Value, name: AsProperty(f.Values["name"]).Value,
		src: f.Src, prg: f.Prg, strict: f.Strict, isArrow: TypeOf(made) == TypeArrow,
	}
}

// Close makes a function in the machine's current scope.
func (mould *Mould) Close(m *Machine) *goja.Object {
	c := new(closure)
	c.object = Object{Runtime: m.R, Self: Interface{Table: mould.table, Data: unsafe.Pointer(c)}}
	c.Class, c.Val, c.Prototype, c.Extensible = "Function", (*goja.Object)(unsafe.Pointer(&c.object)), GetFunctionPrototype(m.R), true
	c.Stash, c.PrivEnv, c.Prg, c.Src, c.Strict = m.Stash, m.PrivEnv, mould.prg, mould.src, mould.strict
	if mould.isArrow {
		if c.NewTarget = m.NewTarget; m.SB > 0 {
			c.FuncObj = enclosingFunction(m.Stack[m.SB-1])
		}
	}
	c.LenProp.Value, c.LenProp.Configurable = mould.length, true
	c.nameProp.Value, c.nameProp.Configurable = mould.name, true
	c.propNames = [...]unistring.String{"length", "name"}
	c.PropNames = c.propNames[:]
	c.Values = map[unistring.String]goja.Value{"length": c.LenProp.stored(), "name": c.nameProp.stored()}
	return c.Val
}

var propertyTable = Split(valueProp(nil, false, false, false)).Table

func (p *Property) stored() goja.Value {
	return Join(Interface{Table: propertyTable, Data: unsafe.Pointer(p)})
}

// A LazyFunction is a native function whose properties are made when a script looks at them.
type LazyFunction struct {
	native TemplatedFunction
	object Object
}

// NamelessTemplate describes the properties of a [LazyFunction] that has no name.
func NamelessTemplate(length int) *Template {
	return &Template{
		PropNames: []unistring.String{"length", "name"},
		Props: map[unistring.String]func(*goja.Runtime) goja.Value{
			"length": func(*goja.Runtime) goja.Value { return valueProp(Int(length), false, false, true) },
			"name":   func(*goja.Runtime) goja.Value { return valueProp(ASCII(""), false, false, true) },
		},
	}
}

// Init makes f call fn.
func (f *LazyFunction) Init(vm *goja.Runtime, properties *Template, fn Native) *goja.Object {
	prototype, native := GetFunctionPrototype(vm), &f.native // which is itself a TemplatedFunction
	f.object = Object{Runtime: vm, Self: Interface{Table: Open(prototype).Self.Table, Data: unsafe.Pointer(native)}}
	native.Class, native.Val, native.Prototype, native.Extensible = "Function", (*goja.Object)(unsafe.Pointer(&f.object)), prototype, true
	native.Values, native.Tmpl, native.ProtoMaterialised, native.F = map[unistring.String]goja.Value{}, properties, true, fn
	return native.Val
}
