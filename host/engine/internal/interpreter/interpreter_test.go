package interpreter

import (
	"slices"
	"sync"
	"testing"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/patch"
	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
)

func compile(source string) *goja.Program {
	program := goja.MustCompile("test.js", source, false)
	new(patch.Compilation).Apply(raw.OpenProgram(program))
	Prepare(raw.OpenProgram(program))
	return program
}

func runEagerly(t *testing.T, program *goja.Program) (*Interpreter, goja.Value) {
	realm := raw.NewRealm()
	r := Install(realm)
	r.eager = true
	result, err := realm.RunProgram(program)
	if err != nil {
		t.Error(err)
	}
	return r, result
}

// These fail when a new goja, or a new patch, compiles common code to something that the interpreter does not know.
func TestCommonCodeIsNotLeftToGoja(t *testing.T) {
	for _, body := range []string{
		`let sum = 0; for (let i = 0; i < 3; i++) sum += (a * i - b / 2) % 7; return sum`,
		`return (a & b | a ^ b) << 1 >> 1 >>> 1`,
		`return a === b || a != null && !(a >= b) ? typeof a : void 0`,
		`const o = { a, list: [a, b] }; o.a = o.list[0]; o.list[1] = o.list.length; return o.a++`,
		`function F() { this.a = a } return (() => new F().a + Math.abs(b))()`,
		`return ~a ?? -b ?? typeof undefined`,
		`switch (a) { case 0: case 1: case 2: case 3: case 4: return { ...this } }`,
	} {
		r, result := runEagerly(t, compile(`function f(a, b) {`+body+`}; f(1, 2); f`))
		program := raw.As[raw.Function](result.(*goja.Object)).Prg
		for pc, o := range r.functionOf(program).ops {
			if o.code == opGoja {
				t.Errorf("%s is left to goja in: %s", patch.Original(behindGate(program.Code[pc])).TypeName(), body)
			}
		}
	}
}

func TestLoadsAndStoresJoinTheirOperator(t *testing.T) {
	r, result := runEagerly(t, compile(`function f(a, b) { let c; c = a + b; if (c < 9) return c; }; f(1, 2); f`))
	ops := r.functionOf(raw.As[raw.Function](result.(*goja.Object)).Prg).ops
	for _, code := range []opcode{opAdd, opCompare} {
		if first := ops[slices.IndexFunc(ops, func(o op) bool { return o.code == code })]; first.width != 4 || first.grow != 0 {
			t.Errorf("op %d covers %d instructions and pushes %d values, not 4 and 0", code, first.width, first.grow)
		}
	}
}

func TestObjectsWithTheSameKeysShareAShape(t *testing.T) {
	_, result := runEagerly(t, compile(`class A { constructor() { this.x = 1; this.y = 2 } }; [new A(), { x: 3, y: 4 }, { y: 5, x: 6 }]`))
	shape := func(i int) *objects.Shape {
		return objects.AsShaped(raw.As[raw.Array](result.(*goja.Object)).Values[i].(*goja.Object)).Shape
	}
	if shape(0) != shape(1) || shape(0) == shape(2) {
		t.Errorf("the shapes are %p, %p and %p", shape(0), shape(1), shape(2))
	}
}

func TestRealmsShareProgramsButNoCaches(t *testing.T) {
	program := compile(`Object.prototype.mark = seed = Math.random();
		const read = (o) => o.mark;
		Array.from({ length: 2000 }, () => read({})).every((mark) => mark === seed)`)
	var realms sync.WaitGroup
	for range 4 {
		realms.Go(func() {
			r, agrees := runEagerly(t, program)
			if r.Release(); agrees == nil || !agrees.ToBoolean() {
				t.Error("a realm read a value that is not its own")
			}
		})
	}
	realms.Wait()
}
