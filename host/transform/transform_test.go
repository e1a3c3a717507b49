package transform

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dop251/goja"
)

func specifiersOf(m *Module) (specifiers []string) {
	for _, request := range m.Requests {
		specifiers = append(specifiers, request.Specifier)
	}
	return specifiers
}

// decoys are statements that hold the text of an import, or that could make a
// lexer mistake a division for a regular expression, or the reverse.
var decoys = []string{
	`/import "no"/;`, `x = a / b; y = "/ import 'no'";`, `if (a) /'/.test(b);`, `x = (a) / 2 + '/';`, "x = `import 'no' ${{a: `}`}.a} '`;",
	`x = a++ / 2 + "/";`, `{} /"/.test(a);`, `x = {} / 2 + "/";`, `x = a.return / 2 + "/";`, `x = /[/'"]/;`, "// import 'no'\n",
	`/* export { */`, `x = {import: 1, export: 2}.import;`, `class A { import() {} export() {} }`, `x = 1. / 2 + "/";`,
	"x = 'a\\\r\nimport \"no\"';", `x = a?.import;`, `function f() { return /"/ }`, `x = a => /'/;`, `x = é / 2 + "/";`,
}

func TestImportsAreFoundAmongDecoys(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		var text strings.Builder
		var want []string
		for _, at := range random.Perm(len(decoys))[:6] {
			name := string(rune('a' + at))
			text.WriteString(decoys[at] + "import '" + name + "';")
			want = append(want, name)
		}
		m, err := CompileModule(Source{Text: text.String()})
		if err != nil {
			t.Fatalf("%s: %v", &text, err)
		}
		if got := specifiersOf(m); !slices.Equal(got, want) {
			t.Fatalf("%s: got %q", &text, got)
		}
	}
}

func TestOnlyUnassignedExportsAreConstant(t *testing.T) {
	m, err := CompileModule(Source{Text: "export let a, b, c, d; export function f() { b++; [c] = []; for (d of []); }"})
	if err != nil {
		t.Fatal(err)
	}
	for _, export := range m.Exports {
		if want := export.Name == "a" || export.Name == "f"; export.IsConstant != want {
			t.Errorf("%s: IsConstant is %v", export.Name, export.IsConstant)
		}
	}
}

func TestPlainCodeNeedsNoSupport(t *testing.T) {
	program, err := Function(Source{Text: "// import() async function*\nasync function f() { for await (a of b); }"}, nil)
	if err != nil || program.NeedsSupport {
		t.Errorf("got %+v, %v", program, err)
	}
}

func TestSyntaxErrorsHaveAPosition(t *testing.T) {
	for text, want := range map[string]SyntaxError{
		"a bc":                {Message: "Unexpected identifier 'bc'", Line: 1, Column: 3, Width: 2},
		"\r\n'🎉' + ;":         {Message: "Unexpected token ';'", Line: 2, Column: 8, Width: 1},
		"f(":                  {Message: endOfInputMessage, Line: 1, Column: 3, Incomplete: true},
		"}); (function () {":  {Message: "Unexpected token '}'", Line: 1, Column: 1, Width: 1},
		"x = import.meta.url": {Message: "Cannot use 'import.meta' outside a module", Line: 1, Column: 5, Width: 6},
	} {
		_, err := Function(Source{Text: text}, nil)
		if got, ok := errors.AsType[*SyntaxError](err); !ok || *got != want {
			t.Errorf("%q: got %#v", text, err)
		}
	}
}

func TestDeepSourcesAreRefused(t *testing.T) {
	for _, unit := range []string{"(", "[", "{", "a+", "a.", "!", "a=>", "`${", "if(a)", "a?b:", "new ", "a=", "a**"} {
		source := Source{Text: strings.Repeat(unit, 2*maxTreeDepth) + "a"}
		if _, err := Script(source); err == nil || !strings.HasPrefix(err.Error(), tooDeepMessage) {
			t.Errorf("%q: got %v", unit, err)
		}
	}
	if _, err := StripTypes(Source{Text: strings.Repeat("[", 2*maxBracketDepth)}); err == nil || err.Error() != tooDeepMessage {
		t.Errorf("TypeScript: got %v", err)
	}
}

func TestStrippedTypesKeepPositionsAndMeaning(t *testing.T) {
	text := "type A = 1;\nfunction f<T>(a: T): T {\n  return (\n    a as T\n  );\n}\nconst é: A = 1, marker = f<A>(é);\nmarker;"
	stripped, err := StripTypes(Source{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := strings.Index(strings.Split(stripped, "\n")[6], "marker"), len("const é: A = 1, "); got != want {
		t.Errorf("marker is at column %d, not %d, in %q", got, want, stripped)
	}
	if value, err := goja.New().RunString(stripped); err != nil || value.ToInteger() != 1 {
		t.Errorf("%q gave %v, %v", stripped, value, err)
	}
}

func TestAwaitingScriptsDeclareGlobals(t *testing.T) {
	program, err := AwaitingScript(Source{Text: "const {a} = await {a: 1}; var b = f(); function f() { return a + 1 } class C {} b * 2"})
	if err != nil {
		t.Fatal(err)
	}
	vm := goja.New()
	promise, err := vm.RunProgram(program.Code)
	if err != nil {
		t.Fatal(err)
	}
	after, err := vm.RunString("[a, b, f.name, C.name].join()")
	if result := promise.Export().(*goja.Promise).Result().String(); err != nil || result != "4" || after.String() != "1,2,f,C" {
		t.Errorf("got %s, then %v, %v", result, after, err)
	}
}

// FuzzModule checks that no text makes our code fault, and that the scanner
// leaves alone whatever goja accepts as it stands.
func FuzzModule(f *testing.F) {
	for _, seed := range append(decoys,
		`import a, * as b from "c" with {type: "json"}; export {a as "x"}; export * as d from "e"`,
		`export default async function* () { await using a = import.meta; for await (b of import("c")) yield* b }`,
		`export default class extends A { static async *#a() {} }`, `import {\u0061 as b} from '\x61'; export const {c = b} = {b}`,
		`module.exports = {a, b: c}; switch (a) { case 1: function f() {} } for (using a of b) eval(a)`,
	) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		source := Source{Text: text}
		_, moduleError := CompileModule(source)
		_, scriptError := Script(source)
		for _, err := range []error{moduleError, scriptError} {
			if err != nil && strings.HasPrefix(err.Error(), faultMessage) {
				t.Fatal(err)
			}
		}
		if scriptError != nil {
			if _, err := goja.Compile("", text, false); err == nil {
				t.Fatalf("goja accepts this, but we say: %v", scriptError)
			}
		}
	})
}
