package loader

// Module namespace objects.

import (
	"maps"
	"slices"
	"unicode/utf16"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// namespaceOf returns what `import * as` gives.
func (l *Loader) namespaceOf(m *esModule) *goja.Object {
	if m.namespace == nil {
		m.namespace = l.newNamespace(l.readersOf(m))
	}
	return m.namespace
}

func (l *Loader) readersOf(m *esModule) map[string]func() goja.Value {
	readers := map[string]func() goja.Value{}
	for _, name := range exportNames(m) {
		if v, found, _ := findExport(m, name); found {
			readers[name] = func() goja.Value { return l.read(v) }
		}
	}
	return readers
}

// newNamespace makes a module namespace object. It is a proxy, because its
// properties must look writable, refuse writes, and follow their variables.
func (l *Loader) newNamespace(readers map[string]func() goja.Value) *goja.Object {
	e := l.engine
	target := e.VM.CreateObject(nil)
	byCodeUnit := func(a, b string) int { return slices.Compare(utf16.Encode([]rune(a)), utf16.Encode([]rune(b))) }
	for _, name := range slices.SortedFunc(maps.Keys(readers), byCodeUnit) {
		engine.Check(target.DefineDataProperty(name, goja.Undefined(), goja.FLAG_TRUE, goja.FLAG_FALSE, goja.FLAG_TRUE))
	}
	engine.Check(target.DefineDataPropertySymbol(goja.SymToStringTag, engine.String("Module"), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	e.CallMethod(objectAt(e.VM.GlobalObject(), "Reflect"), "preventExtensions", target)

	namespace := e.VM.ToValue(e.VM.NewProxy(target, &goja.ProxyTrapConfig{
		Get: func(_ *goja.Object, name string, _ goja.Value) goja.Value {
			if read, ok := readers[name]; ok {
				return read()
			}
			return goja.Undefined()
		},
		GetOwnPropertyDescriptor: func(_ *goja.Object, name string) (descriptor goja.PropertyDescriptor) {
			if read, ok := readers[name]; ok {
				return goja.PropertyDescriptor{Value: read(), Writable: goja.FLAG_TRUE, Enumerable: goja.FLAG_TRUE, Configurable: goja.FLAG_FALSE}
			}
			return descriptor
		},
		DefineProperty: func(_ *goja.Object, name string, d goja.PropertyDescriptor) bool {
			read, ok := readers[name]
			if !ok {
				return false
			}
			value := read()
			return d.Configurable != goja.FLAG_TRUE && d.Enumerable != goja.FLAG_FALSE && d.Writable != goja.FLAG_FALSE &&
				!d.IsAccessor() && (d.Value == nil || d.Value.SameAs(value))
		},
		Set:    func(*goja.Object, string, goja.Value, goja.Value) bool { return false },
		SetSym: func(*goja.Object, *goja.Symbol, goja.Value, goja.Value) bool { return false },
	})).(*goja.Object)
	engine.MarkKind(namespace, engine.KindModuleNamespace)
	return namespace
}
