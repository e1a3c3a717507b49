// Fixes: instructions whose results goja gets wrong.

package patch

import (
	"runtime"
	"sync"
	"weak"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/builtins"
	"minijs/host/engine/internal/raw"
)

func (c *Compilation) fixFor(instruction raw.Interface) replacement {
	switch typ := instruction.Type(); typ {
	case raw.TypeLoadNewTarget:
		return &loadNewTarget{}
	case raw.TypeCall:
		return &checkCallee{arguments: int32(raw.CountOf(instruction))}
	case raw.TypeSpreadCall:
		return &checkCallee{spreads: true}
	case raw.TypeSuperCall:
		return &checkSuper{}
	case raw.TypeEnumerate:
		return &enumerateProxies{}
	case raw.TypeTemplateObject:
		return &templateObject{}
	case raw.TypeIncrement, raw.TypeDecrement, raw.TypeSubtract, raw.TypeMultiply:
		return &step{}
	case raw.TypePower:
		return &power{}
	case raw.TypeEval, raw.TypeStrictEval:
		return &directEval{referrer: c.Referrer, strict: typ == raw.TypeStrictEval, arguments: int(raw.CountOf(instruction))}
	case raw.TypeSpreadEval, raw.TypeStrictSpreadEval:
		return &directEval{referrer: c.Referrer, strict: typ == raw.TypeStrictSpreadEval, spreads: true}
	}
	return nil
}

// loadNewTarget mends new.target in a function that a constructor calls, where
// goja leaves the constructor's.
type loadNewTarget struct{ fallback }

func (l *loadNewTarget) Exec(m *raw.Machine) {
	dropStaleNewTarget(m)
	l.original.Exec(m)
}

// dropStaleNewTarget lasts until the running function returns.
func dropStaleNewTarget(m *raw.Machine) {
	// An eval has no `this` in its frame.
	if m.NewTarget == nil || m.SB < 1 || len(m.CallStack) == 0 || m.Stack[m.SB] == nil {
		return
	}
	function, ok := m.Stack[m.SB-1].(*goja.Object)
	if !ok {
		return
	}
	// `new` always enters a function from Go.
	isPlainCall := m.CallStack[len(m.CallStack)-1].PC != raw.ReturnToGo
	if typ := raw.TypeOf(function); typ == raw.TypeFunction && isPlainCall || typ == raw.TypeMethod || typ == raw.TypeGeneratorFunction {
		m.NewTarget = nil
	}
}

// enterSwitch opens the scope of a switch that has declarations and a direct eval. goja wants
// the tested value among the variables then, but leaves it on the stack, and asks for -1 more slots.
type enterSwitch struct{ enter raw.Interface }

func (e *enterSwitch) Exec(m *raw.Machine) {
	e.enter.Exec(m)
	m.SP--
	m.Scope().Values[0] = m.Stack[m.SP]
}

// step is ++, --, - or *. goja can leave a whole result as a float, which a Map then
// takes for another key than the integer.
type step struct{ fallback }

func (s *step) Exec(m *raw.Machine) {
	s.original.Exec(m)
	makeWhole(&m.Stack[m.SP-1])
}

func makeWhole(number *goja.Value) {
	if raw.IsWholeFloat(*number) {
		*number = raw.FloatToValue((*number).ToFloat())
	}
}

// power rounds as V8 does.
type power struct{ fallback }

func (p *power) Exec(m *raw.Machine) {
	base, exponent := m.Stack[m.SP-2], m.Stack[m.SP-1]
	p.original.Exec(m)
	m.Stack[m.SP-1] = builtins.RefinePower(base, exponent, m.Stack[m.SP-1])
}

// templateObject keeps the strings of a tagged template, once per realm. goja
// makes them anew at each call, which defeats the tags that cache by them.
type templateObject struct{ fallback }

// templateObjects maps a weak pointer to each instruction to its strings, for as long as the code lives.
var templateObjects raw.Slot[sync.Map]

func (t *templateObject) Exec(m *raw.Machine) {
	kept, key := templateObjects.Get(m.R.GlobalObject()), weak.Make(t)
	if kept == nil {
		kept = new(sync.Map)
		templateObjects.Set(m.R.GlobalObject(), kept)
	}
	if strings, ok := kept.Load(key); ok {
		raw.Push(m, strings.(*goja.Object))
		m.PC++
		return
	}
	t.original.Exec(m)
	strings := m.Stack[m.SP-1].(*goja.Object)
	raw.UnwrapTemplateStrings(strings)
	raw.UnwrapTemplateStrings(raw.GetNamed(strings, "raw").(*goja.Object))
	kept.Store(key, strings)
	runtime.AddCleanup(t, func(ofRealm weak.Pointer[sync.Map]) {
		if kept := ofRealm.Value(); kept != nil {
			kept.Delete(key)
		}
	}, weak.Make(kept))
}

// An Evaluator runs the text of a realm's direct evals.
type Evaluator struct {
	// Function is the realm's own eval.
	Function *goja.Object
	Run      func(text goja.String, place raw.EvalPlace, strict bool, referrer string) goja.Value
}

// Evaluators holds the Evaluator of each global object.
var Evaluators raw.Slot[Evaluator]

// directEval keeps text from goja's own compiler, which knows neither our rewriting nor our limits.
type directEval struct {
	fallback
	referrer        string
	strict, spreads bool
	arguments       int
}

func (d *directEval) Exec(m *raw.Machine) {
	count := d.arguments
	if d.spreads {
		count = raw.CountSpreadOperands(m) - 2
	}
	evaluator := Evaluators.Get(m.R.GlobalObject())
	text, isText := m.Operand(count - 1).(goja.String)
	if evaluator == nil || !isText || m.Operand(count) != goja.Value(evaluator.Function) {
		d.original.Exec(m)
		return
	}
	dropStaleNewTarget(m)
	result := evaluator.Run(text, m.EvalHere(), d.strict, d.referrer)
	m.SP, m.PC = m.SP-count-1, m.PC+1
	m.Stack[m.SP-1] = result
}
