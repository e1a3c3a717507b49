package process

// process.env.

import (
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

func (p process) defineEnv() {
	p.set("env", p.rt.VM.NewDynamicObject(envObject{p}))
}

// envObject is process.env. It holds no copy, so the thread pool and child
// processes see what a script sets.
type envObject struct{ p process }

func (e envObject) Get(name string) goja.Value {
	if value, ok := e.p.rt.Options.Env.Lookup(name); ok {
		return engine.String(value)
	}
	return nil
}

func (e envObject) Has(name string) bool {
	_, ok := e.p.rt.Options.Env.Lookup(name)
	return ok
}

func (e envObject) Set(name string, value goja.Value) bool {
	if _, isSymbol := value.(*goja.Symbol); isSymbol {
		panic(e.p.rt.NewError(engine.TypeError, "Cannot convert a Symbol value to a string"))
	}
	text, _, _ := strings.Cut(engine.OrUndefined(value).String(), "\x00")
	e.p.rt.Options.Env.Set(name, text)
	e.changed(name)
	return true
}

func (e envObject) Delete(name string) bool {
	e.p.rt.Options.Env.Unset(name)
	e.changed(name)
	return true
}

func (e envObject) Keys() []string {
	names := e.p.rt.Options.Env.Pairs()
	for i, pair := range names {
		names[i], _, _ = strings.Cut(pair, "=")
	}
	return names
}

// changed moves Date to a new time zone.
func (e envObject) changed(name string) {
	if name != "TZ" || e.p.rt.Options.ThreadID != 0 {
		return
	}
	engine.SetTimeZone(e.p.rt.Options.Env.Lookup("TZ"))
}
