package loader

// Warns of circular dependencies between CommonJS modules.

import (
	"github.com/dop251/goja"

	"minijs/host/engine"
)

// watchUnfinished makes the exports of a module that is required while it loads
// warn of reading a name that they do not have yet, which is the usual symptom of
// a circular dependency. It does so through their prototype, as scripts expect.
func (l *Loader) watchUnfinished(exports goja.Value) {
	object, ok := exports.(*goja.Object)
	objectPrototype := l.engine.VM.NewObject().Prototype()
	if !ok || engine.KindOf(object) != engine.KindObject || object.Prototype() != objectPrototype ||
		engine.Get(object, "__esModule").ToBoolean() {
		return
	}
	if l.commonJS.cycleWatcher == nil {
		l.commonJS.cycleWatcher = l.newCycleWatcher()
	}
	_ = object.SetPrototype(l.commonJS.cycleWatcher) // a frozen one goes unwatched
}

// unwatch undoes watchUnfinished.
func (l *Loader) unwatch(exports goja.Value) {
	object, ok := exports.(*goja.Object)
	if watcher := l.commonJS.cycleWatcher; ok && watcher != nil && engine.KindOf(object) == engine.KindObject && object.Prototype() == watcher {
		_ = object.SetPrototype(l.engine.VM.NewObject().Prototype())
	}
}

func (l *Loader) newCycleWatcher() *goja.Object {
	vm := l.engine.VM
	check := func(value goja.Value, name string) goja.Value {
		if value == nil && name != "__esModule" {
			l.host.Warn("Accessing non-existent property '"+name+"' of module exports inside circular dependency", "Warning", "")
		}
		return engine.OrUndefined(value)
	}
	return vm.ToValue(vm.NewProxy(vm.NewObject(), &goja.ProxyTrapConfig{
		Get: func(target *goja.Object, name string, _ goja.Value) goja.Value { return check(target.Get(name), name) },
		GetSym: func(target *goja.Object, key *goja.Symbol, _ goja.Value) goja.Value {
			return check(target.GetSymbol(key), "Symbol("+key.String()+")")
		},
	})).(*goja.Object)
}
