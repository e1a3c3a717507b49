// These tests fail when a new goja differs from what this package assumes.

package raw

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dop251/goja"
)

// gojaTypes collects, by name, the types that can be reached from samples of objects and instructions.
func gojaTypes(t *testing.T) map[string]reflect.Type {
	t.Helper()
	program := goja.MustCompile("", `[[], new Uint8Array(1), new DataView(new ArrayBuffer(1)), Object(''), Object(1), new Date(),
		new Proxy({}, {}), new Map(), new Set(), new Map().keys(), new Set().keys(), (() => {}).bind(), /x/, Error(), Promise.resolve(),
		function (a = 1) { try { let b; return () => b } finally { let c = a } }, (a) => () => a, [].keys(), ''.matchAll(/x/g),
		(function* () {})(), [].keys().next, () => {}, globalThis, Object, class { static x = 1 }, function () {}, async () => await 1, ((strings) => strings)`+"`x`]", false)
	vm := goja.New()
	samples, err := vm.RunProgram(program)
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]reflect.Type{}
	var collect func(reflect.Type)
	collect = func(typ reflect.Type) {
		switch typ.Kind() {
		case reflect.Pointer, reflect.Slice:
			collect(typ.Elem())
		case reflect.Struct, reflect.Interface:
			if !strings.HasSuffix(typ.PkgPath(), "/goja") || found[typ.Name()] != nil {
				return
			}
			found[typ.Name()] = typ
			for i := 0; typ.Kind() == reflect.Struct && i < typ.NumField(); i++ {
				collect(typ.Field(i).Type)
			}
		}
	}
	var collectCode func(*Program)
	collectCode = func(program *Program) {
		for _, instruction := range program.Code {
			collect(reflect.TypeOf(Join(instruction)))
			if instruction.Type() == TypeNewFunction || instruction.Type() == TypeNewClosure {
				collectCode((*NewFunction)(instruction.Data).Prg)
			}
		}
	}
	collectCode((*Program)(reflect.ValueOf(program).UnsafePointer()))
	for _, sample := range As[Array](samples.(*goja.Object)).Values {
		collect(reflect.TypeOf(Join(Open(sample.(*goja.Object)).Self)))
	}
	collect(reflect.TypeOf(ASCII(strings.Repeat("x", 99)).Concat(ASCII("y"))))
	return found
}

// mirrors names goja's counterpart of each struct here.
var mirrors = map[string]any{
	"profTracker": Tracker{}, "promiseReaction": PromiseReaction{},
	"Object": Object{}, "baseObject": Base{}, "valueProperty": Property{}, "arrayObject": Array{},
	"arrayBufferObject": ArrayBuffer{}, "typedArrayObject": TypedArray{}, "dataViewObject": DataView{},
	"stringObject": StringBox{}, "primitiveValueObject": Box{}, "dateObject": Date{}, "proxyObject": Proxy{},
	"mapObject": Collection{}, "setObject": Collection{}, "mapIterObject": CollectionIterator{}, "setIterObject": CollectionIterator{},
	"orderedMap": OrderedMap{}, "mapEntry": MapEntry{}, "orderedMapIter": OrderedMapIter{},
	"nativeFuncObject": NativeFunction{}, "boundFuncObject": BoundFunction{}, "baseJsFuncObject": Function{},
	"iteratorNextFunction": IteratorNext{}, "arrowFuncObject": Arrow{}, "funcObject": Function{},
	"regexpObject": RegExp{}, "regexpPattern": RegExpPattern{}, "errorObject": Error{}, "concatString": wholeRope{},
	"templatedObject": Templated{}, "templatedFuncObject": TemplatedFunction{}, "objectTemplate": Template{},
	"taggedTemplateArray": TemplateStrings{}, "Promise": Promise{}, "promiseCapability": Capability{}, "yieldMarker": YieldMarker{},
	"Program": Program{}, "srcMapItem": SourcePosition{}, "vm": wholeMachine{}, "context": Context{}, "StackFrame": StackFrame{},
	"jobCallback": Handler{}, "asyncRunner": AsyncRunner{}, "generator": Coroutine{}, "execCtx": Suspended{}, "generatorObject": Generator{},
	"newFunc": MakeFunction{}, "newStaticFieldInit": NewStaticFields{}, "newClass": NewClass{}, "newRegexp": NewRegExpLiteral{},
	"enterBlock": EnterBlock{}, "leaveBlock": LeaveBlock{}, "enterFunc": EnterFunction{}, "enterFuncBody": EnterBody{},
	"enterFuncStashless": EnterScopeless{}, "try": EnterTry{}, "classFuncObject": Class{}, "stash": Scope{},
	"iterStackItem": Loop{}, "iteratorRecord": IteratorRecord{}, "arrayIterObject": ArrayIterator{},
	"regExpStringIterObject": RegExpIterator{},
}

type place struct{ offset, size uintptr }

// placesOf flattens embedded structs. It ignores the case of names.
func placesOf(typ reflect.Type, base uintptr, places map[string]place) map[string]place {
	for field := range typ.Fields() {
		if field.Anonymous && field.Type.Kind() == reflect.Struct {
			placesOf(field.Type, base+field.Offset, places)
		} else {
			places[strings.ToLower(field.Name)] = place{base + field.Offset, field.Type.Size()}
		}
	}
	return places
}

func TestFieldsAreWhereGojaHasThem(t *testing.T) {
	theirTypes := gojaTypes(t)
	// Whole copies of these are made or stepped over, so they can have no more fields.
	complete := []string{
		"Object", "baseObject", "nativeFuncObject", "context", "StackFrame", "srcMapItem", "objectTemplate", "promiseCapability", "regexpPattern",
		"concatString", "arrowFuncObject", "funcObject", "valueProperty", "templatedFuncObject", "vm", "execCtx", "generator",
		"regexpObject", "arrayObject", "Promise", "stash", "iterStackItem", "asyncRunner", "promiseReaction",
	}
	for name, mirror := range mirrors {
		ours, theirs := reflect.TypeOf(mirror), theirTypes[name]
		if theirs == nil {
			t.Errorf("goja has no type %s", name)
			continue
		}
		if slices.Contains(complete, name) && ours.Size() != theirs.Size() {
			t.Errorf("goja's %s has %d bytes, and %s has %d", name, theirs.Size(), ours, ours.Size())
		}
		theirPlaces := placesOf(theirs, 0, map[string]place{})
		for field, ourPlace := range placesOf(ours, 0, map[string]place{}) {
			if theirPlaces[field] != ourPlace {
				t.Errorf("goja's %s.%s has %+v, and ours %+v", name, field, theirPlaces[field], ourPlace)
			}
		}
	}
}

func TestMethodTablesAreInGojasOrder(t *testing.T) {
	theirTypes := gojaTypes(t)
	names := func(typ reflect.Type) (list []string) {
		for method := range typ.Methods() {
			list = append(list, method.Name)
		}
		return list
	}
	for name, ours := range map[string]reflect.Type{"objectImpl": reflect.TypeFor[objectMethods](), "Value": reflect.TypeFor[valueMethods]()} {
		if got, want := names(ours), names(theirTypes[name]); !slices.Equal(got, want) {
			t.Errorf("goja's %s has the methods\n%v\nand ours\n%v", name, want, got)
		}
	}
}

func gojaDeclarations(t *testing.T) (declarations []ast.Decl) {
	t.Helper()
	folder, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "github.com/dop251/goja").Output()
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(folder)), "*.go"))
	for _, file := range files {
		if !strings.HasSuffix(file, "_test.go") {
			declarations = append(declarations, declarationsIn(t, file)...)
		}
	}
	return declarations
}

func declarationsIn(t *testing.T, file string) []ast.Decl {
	t.Helper()
	tree, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return tree.Decls
}

func TestNamedTypesExist(t *testing.T) {
	declared := map[string]bool{}
	for _, declaration := range gojaDeclarations(t) {
		ast.Inspect(declaration, func(node ast.Node) bool {
			if spec, ok := node.(*ast.TypeSpec); ok {
				declared[spec.Name.Name] = true
			}
			return true
		})
	}
	for _, name := range strings.Fields(strings.Join(typeNames[:], " ")) {
		if !declared[name] {
			t.Errorf("goja has no type %s", name)
		}
	}
}

// signatureOf lists the types of a function, with pointers of every kind alike.
func signatureOf(function *ast.FuncDecl) string {
	var text string
	for _, list := range []*ast.FieldList{function.Recv, function.Type.Params, function.Type.Results} {
		for i := 0; list != nil && i < len(list.List); i++ {
			text += strings.Repeat(types.ExprString(list.List[i].Type)+"; ", max(len(list.List[i].Names), 1))
		}
	}
	// An empty struct takes no place among the arguments.
	text = strings.NewReplacer("goja.", "", "_add; ", "", "Native", "func(FunctionCall) Value", "unsafe.Pointer", "*T").Replace(text)
	return regexp.MustCompile(`\*[\w.]+`).ReplaceAllString(regexp.MustCompile(`\(\w+ `).ReplaceAllString(text, "("), "*")
}

func TestLinkedFunctionsHaveGojasSignatures(t *testing.T) {
	theirs := map[string]string{}
	for _, declaration := range gojaDeclarations(t) {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			name := function.Name.Name
			if function.Recv != nil {
				name = types.ExprString(function.Recv.List[0].Type) + "." + name
			}
			theirs[name] = signatureOf(function)
		}
	}
	for _, declaration := range declarationsIn(t, "linkname.go") {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			_, name, _ := strings.Cut(function.Doc.List[0].Text, "/goja.")
			name = strings.NewReplacer("(", "", ")", "").Replace(name)
			if ours := signatureOf(function); ours != theirs[name] {
				t.Errorf("goja's %s has the types %q, and ours %q", name, theirs[name], ours)
			}
		}
	}
}
