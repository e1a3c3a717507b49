package interpreter

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minijs/host/engine/internal/raw"
)

// gojaTypes returns the text of each type in the files that have goja's instructions and typed arrays.
func gojaTypes(t *testing.T) map[string]string {
	folder, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "github.com/dop251/goja").Output()
	if err != nil {
		t.Fatal(err)
	}
	declared := map[string]string{}
	for _, name := range []string{"vm.go", "func.go", "array.go", "typedarrays.go"} {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(strings.TrimSpace(string(folder)), name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if spec, ok := node.(*ast.TypeSpec); ok {
				declared[spec.Name.Name] = types.ExprString(spec.Type)
			}
			return true
		})
	}
	return declared
}

type reader = func(*decoder, *op, raw.Interface)

// Package raw has the test for the instructions that are structs.
func TestInstructionsAreReadAsWhatTheyAre(t *testing.T) {
	declared, readAs := gojaTypes(t), map[uintptr][]string{}
	expect := func(texts []string, readers ...reader) {
		for _, read := range readers {
			readAs[reflect.ValueOf(read).Pointer()] = texts
		}
	}
	expect([]string{"int32", "uint32"}, readNumber, readConstruction)
	expect([]string{"uint32"}, readBelowTop, writeBelowTop, readScoped, writeScoped)
	expect([]string{"int"}, readLocal, writeLocal, readLocalAfterThis, writeLocalAfterThis)
	expect([]string{"struct{v Value}"}, readConstant)
	expect([]string{"unistring.String", "struct{name unistring.String; strict bool}", "loadDynamic"}, readName)
	for name, form := range formsByName() {
		text, exists := declared[name]
		if !exists && name != "add" { // which is package patch's
			t.Errorf("goja has no instruction %s", name)
		}
		if texts := readAs[reflect.ValueOf(form.read).Pointer()]; texts != nil && !slices.Contains(texts, text) {
			t.Errorf("goja's %s is a %s, and is read as one of %q", name, text, texts)
		}
	}
	for name := range numberFormats {
		if declared[name] != "[]byte" {
			t.Errorf("goja's %s is %q", name, declared[name])
		}
	}
}
