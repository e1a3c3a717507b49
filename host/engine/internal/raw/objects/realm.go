package objects

import (
	"sync"
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// A Realm makes the objects of one runtime.
type Realm struct {
	*raw.Realm
	ArrayPrototype, FunctionPrototype *goja.Object
	// OnChange hears of each write to a property of a watched object, and OnReparent of each new prototype.
	OnChange   func(o *goja.Object, name Name)
	OnReparent func()

	empty     *Shape
	arguments [MaxArguments + 1]*Shape
	// thrower is the accessor of `caller`, `arguments` and a strict `callee`.
	thrower *goja.Object
}

var realms raw.Slot[Realm]

// NewRealm must be called before any script runs.
func NewRealm(base *raw.Realm) *Realm {
	learnTablesOnce.Do(func() { learnTables(base) })
	r := &Realm{
		Realm: base, ArrayPrototype: base.PrototypeOf("Array"), FunctionPrototype: raw.GetFunctionPrototype(base.Runtime),
		empty: newTree(),
	}
	realms.Set(base.GlobalObject(), r)
	r.thrower = raw.AsProperty(raw.OwnNamed(r.FunctionPrototype, "caller")).GetterFunc
	r.fillBeforeThrower()
	return r
}

// RealmOf returns the realm of a runtime, or nil while the shortcuts are off.
func RealmOf(vm *goja.Runtime) *Realm { return realms.Get(vm.GlobalObject()) }

// RenewShapes starts afresh if a program has used up its shapes, as one does that keeps making up keys.
func (r *Realm) RenewShapes() {
	if *r.empty.budget <= 0 {
		r.empty = newTree()
		clear(r.arguments[:])
	}
}

// NewShaped makes an empty object with room for size properties.
func (r *Realm) NewShaped(prototype *goja.Object, size int) *Shaped {
	o, slots := raw.WithValues[Shaped](size)
	o.header.Self, o.header.Runtime = raw.Interface{Table: shapedTable, Data: unsafe.Pointer(o)}, r.Runtime
	o.Shape, o.Prototype, o.Slots = r.empty, prototype, slots[:0]
	return o
}

// NewRecord makes a plain object from data. It returns nil if the names are many, repeated or indices.
func (r *Realm) NewRecord(names []Name, values []goja.Value) *goja.Object {
	shape := r.empty
	for _, name := range names {
		if shape = shape.WithComputed(name); shape == nil {
			return nil
		}
	}
	o := r.NewShaped(r.ObjectPrototype, len(values))
	o.Shape, o.Slots = shape, append(o.Slots, values...)
	return o.Object()
}

// array is all of an array but its elements and the map of its properties.
type array struct {
	raw.Array
	header raw.Object
	names  [1]Name
}

// NewArray makes an empty array with room for size elements.
func (r *Realm) NewArray(size int) *goja.Object {
	a := new(array)
	a.header.Self, a.header.Runtime = raw.Interface{Table: arrayTable, Data: unsafe.Pointer(a)}, r.Runtime
	a.Class, a.Val, a.Prototype, a.Extensible = "Array", (*goja.Object)(unsafe.Pointer(&a.header)), r.ArrayPrototype, true
	a.LengthProp.Writable, a.names[0], a.PropNames = true, "length", a.names[:]
	a.Base.Values = map[Name]goja.Value{"length": a.LengthProp.Stored()}
	a.Values = make([]goja.Value, 0, size)
	return a.Val
}

type promise struct {
	raw.Promise
	header raw.Object
}

// NewPromise makes a pending promise.
func (r *Realm) NewPromise(prototype *goja.Object) *goja.Object {
	p := new(promise)
	p.header.Self, p.header.Runtime = raw.Interface{Table: promiseTable, Data: unsafe.Pointer(p)}, r.Runtime
	p.Class, p.Val, p.Prototype, p.Extensible = "Object", (*goja.Object)(unsafe.Pointer(&p.header)), prototype, true
	p.Values = map[Name]goja.Value{}
	return p.Val
}

type regExp struct {
	raw.RegExp
	header    raw.Object
	lastIndex raw.Property
	names     [1]Name
}

var (
	regExpTable     unsafe.Pointer
	learnRegExpOnce sync.Once
)

// NewRegExp makes the object for a literal.
func NewRegExp(vm *goja.Runtime, pattern *raw.RegExpPattern, source goja.String) *goja.Object {
	learnRegExpOnce.Do(func() { regExpTable = raw.Open(raw.NewRegExp(vm, nil, nil, nil).Val).Self.Table })
	x := new(regExp)
	x.header.Self, x.header.Runtime = raw.Interface{Table: regExpTable, Data: unsafe.Pointer(x)}, vm
	x.Class, x.Val, x.Prototype, x.Extensible = "RegExp", (*goja.Object)(unsafe.Pointer(&x.header)), raw.GetRegExpPrototype(vm), true
	x.Pattern, x.Source, x.Standard = pattern, source, true
	x.lastIndex.Value, x.lastIndex.Writable, x.names[0], x.PropNames = raw.Int(0), true, "lastIndex", x.names[:]
	x.Values = map[Name]goja.Value{"lastIndex": x.lastIndex.Stored()}
	return x.Val
}
