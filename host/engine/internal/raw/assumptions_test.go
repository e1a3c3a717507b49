// These tests cover what the engine assumes of goja beyond structs and signatures.

package raw

import (
	"go/ast"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dlclark/regexp2/v2"
	"github.com/dop251/goja"
)

func TestOnlyThisPackageCastsOrLinks(t *testing.T) {
	// The other two reach into the kernel's structs and wazero's, and not goja's.
	allowed := regexp.MustCompile(`/raw/|/libuv/|/webassembly/internals`)
	checked := 0
	err := filepath.WalkDir("../../../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || allowed.MatchString(path) || strings.Contains(path, "/.ci/") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, mark := range []string{`"unsafe"`, "//go:linkname", "UnsafePointer()", ".Data)."} {
			if strings.Contains(string(source), mark) {
				t.Errorf("%s has %s, which belongs in package raw", path, mark)
			}
		}
		checked++
		return err
	})
	if err != nil || checked == 0 {
		t.Fatal(checked, err)
	}
}

func nameOf(function *ast.FuncDecl) string {
	if function.Recv == nil {
		return function.Name.Name
	}
	return "(" + types.ExprString(function.Recv.List[0].Type) + ")." + function.Name.Name
}

func TestCallersExist(t *testing.T) {
	var functions []string
	for _, declaration := range gojaDeclarations(t) {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			functions = append(functions, nameOf(function))
		}
	}
	for _, caller := range []Caller{InPushContext, InToCallable, InNewMap, InFromEntries, InGetIterator} {
		if !slices.Contains(functions, string(caller)) {
			t.Errorf("goja has no %s", caller)
		}
	}
}

func TestOperandsHaveGojasTypes(t *testing.T) {
	theirs := map[string]string{}
	for _, declaration := range gojaDeclarations(t) {
		ast.Inspect(declaration, func(node ast.Node) bool {
			if spec, ok := node.(*ast.TypeSpec); ok {
				theirs[spec.Name.Name] = types.ExprString(spec.Type)
			}
			return true
		})
	}
	for instructions, sample := range operandTypes {
		ours := strings.ReplaceAll(reflect.TypeOf(sample).String(), "struct { Value goja.Value }", "struct{v Value}")
		for instruction := range strings.FieldsSeq(instructions) {
			if theirs[instruction] != ours {
				t.Errorf("goja's %s is a %s, and is read as a %s", instruction, theirs[instruction], ours)
			}
		}
	}
}

// A new name here needs a line in builtins/fix_holes.go, unless holes cannot mislead it.
func TestUsersOfTheElementCountAreKnown(t *testing.T) {
	known := strings.Fields(`arrayproto_copyWithin arrayproto_fill arrayproto_filter arrayproto_includes arrayproto_indexOf
		arrayproto_lastIndexOf arrayproto_reverse arrayproto_slice arrayproto_sort arrayproto_splice arrayproto_toLocaleString
		arrayproto_toReversed arrayproto_toSorted arrayproto_toSpliced arrayproto_with array_from builtin_newSet builtin_newWeakSet
		createListFromArrayLike checkStdArray checkStdArrayObjWithProto`)
	var found []string
	for _, declaration := range gojaDeclarations(t) {
		function, ok := declaration.(*ast.FuncDecl)
		ast.Inspect(declaration, func(node ast.Node) bool {
			if member, isMember := node.(*ast.SelectorExpr); ok && isMember && strings.HasPrefix(member.Sel.Name, "checkStdArray") &&
				!strings.HasSuffix(member.Sel.Name, "WithProto") {
				found = append(found, function.Name.Name)
			}
			return true
		})
	}
	slices.Sort(found)
	if slices.Sort(known); !slices.Equal(slices.Compact(found), known) {
		t.Errorf("goja trusts the count in\n%v\nand not in\n%v", found, known)
	}
}

func TestClosuresGiveUpWhatTheyCaptured(t *testing.T) {
	vm := goja.New()
	resolverOf := func(promise *Promise) Native {
		resolve, _ := ResolvingFunctions(promise)
		return As[NativeFunction](resolve).F
	}
	sample, other := NewPromise(vm, nil), NewPromise(vm, nil)
	capture := FindCapture(resolverOf(sample), sample)
	if Captured(capture, resolverOf(other)) != other || Captured(capture, func(goja.FunctionCall) goja.Value { return nil }) != nil {
		t.Error("a resolving function does not lead to its promise, or another function does")
	}
}

func TestAMatchCanBeStopped(t *testing.T) {
	matcher := regexp2.MustCompile(`^(a+)+$`, regexp2.ECMAScript)
	matcher.MatchTimeout = time.Hour
	stop, ended := MatchStopper(matcher), make(chan error)
	go func() {
		_, err := matcher.MatchString(strings.Repeat("a", 60) + "b")
		ended <- err
	}()
	for {
		select {
		case err := <-ended:
			if err == nil {
				t.Error("the match ended by itself")
			}
			return
		case <-time.After(time.Millisecond):
			stop()
		}
	}
}
