package timers

// What scripts see of a timeout.

import (
	"fmt"
	"math"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// defineClass gives timeouts the methods of Node's Timeout.
func (ts *timeouts) defineClass() {
	ts.class = engine.NewClass[timeout](ts.rt.Engine)
	ts.class.Constructor("Timeout")
	chained := func(name string, action func(*timeout)) {
		ts.class.Method(name, 0, func(t *timeout, _ goja.FunctionCall) goja.Value {
			action(t)
			return t.object
		})
	}
	chained("refresh", ts.refresh)
	chained("unref", func(t *timeout) { ts.setUnref(t, true) })
	chained("ref", func(t *timeout) { ts.setUnref(t, false) })
	chained("close", ts.clear)
	ts.class.Method("hasRef", 0, func(t *timeout, _ goja.FunctionCall) goja.Value { return engine.Bool(!t.unref) })
	setDispose(ts.rt, ts.class.Prototype, ts.class.Bound(func(t *timeout, _ goja.FunctionCall) goja.Value {
		ts.clear(t)
		return nil
	}))
	engine.Check(ts.class.Prototype.SetSymbol(goja.SymToPrimitive, ts.rt.Func("[Symbol.toPrimitive]", 0,
		ts.class.Bound(func(t *timeout, _ goja.FunctionCall) goja.Value { return engine.Int(ts.idOf(t)) }))))
	ts.defineFields()
	setInspect(ts.rt, ts.class.Prototype, "_idleTimeout", "_idleStart", "_onTimeout", "_repeat", "_destroyed")
}

// defineFields offers the undocumented fields that packages rely on.
func (ts *timeouts) defineFields() {
	field := func(name string, get func(*timeout) goja.Value, set func(*timeout, goja.Value)) {
		ts.rt.SetAccessor(ts.class.Prototype, name, false,
			ts.class.Bound(func(t *timeout, _ goja.FunctionCall) goja.Value { return get(t) }),
			ts.class.Bound(func(t *timeout, call goja.FunctionCall) goja.Value {
				set(t, call.Argument(0))
				return nil
			}))
	}
	ts.class.Getter("_destroyed", func(t *timeout) goja.Value { return engine.Bool(t.finished) })
	ts.class.Getter("_idleStart", func(t *timeout) goja.Value { return engine.Int(t.start.Milliseconds()) })
	field("_idleTimeout",
		func(t *timeout) goja.Value { return engine.Float(max(t.delay, -1)) },
		func(t *timeout, delay goja.Value) { t.delay = delay.ToFloat() })
	field("_onTimeout",
		func(t *timeout) goja.Value { return orNull(t.callback) },
		func(t *timeout, callback goja.Value) {
			if t.callback = callback; !callback.ToBoolean() {
				t.callback = nil
			}
		})
	field("_repeat",
		func(t *timeout) goja.Value {
			if !t.repeats {
				return goja.Null()
			}
			return engine.Float(math.Abs(t.delay))
		},
		func(t *timeout, delay goja.Value) {
			if t.repeats = delay.ToBoolean(); t.repeats {
				t.delay = max(delay.ToFloat(), 1)
			}
		})
}

func orNull(v goja.Value) goja.Value {
	if v == nil {
		return goja.Null()
	}
	return v
}

func (ts *timeouts) setUnref(t *timeout, unref bool) {
	switch {
	case t.unref == unref || t.finished:
	case unref:
		ts.addRefs(-1)
	default:
		ts.addRefs(1)
	}
	t.unref = unref
}

func (ts *timeouts) idOf(t *timeout) int32 {
	if t.id == 0 {
		ts.lastID++
		t.id = ts.lastID
	}
	if !t.finished {
		ts.byID[fmt.Sprint(t.id)] = t
	}
	return t.id
}

// clearValue is clearTimeout, which takes a Timeout or its number, and ignores
// anything else.
func (ts *timeouts) clearValue(value goja.Value) {
	t := ts.class.Of(value)
	if goja.IsNumber(value) || goja.IsString(value) {
		t = ts.byID[value.String()]
	}
	if t != nil {
		ts.clear(t)
	}
}
