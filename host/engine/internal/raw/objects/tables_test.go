package objects

import (
	"reflect"
	"slices"
	"testing"

	"github.com/dop251/goja"
)

// layoutOf is enough of a signature to say how it is called.
func layoutOf(method reflect.Method) (sizes []uintptr) {
	for parameter := range method.Type.Ins() {
		sizes = append(sizes, parameter.Size())
	}
	sizes = append(sizes, 0)
	for result := range method.Type.Outs() {
		sizes = append(sizes, result.Size())
	}
	return sizes
}

func TestImplementationIsGojasInterface(t *testing.T) {
	ours, theirs := reflect.TypeFor[implementation](), reflect.TypeFor[goja.Object]().Field(0).Type
	if named := len(everyMethod(&Shaped{})); theirs.NumMethod() != methodCount || ours.NumMethod() != methodCount || named != methodCount {
		t.Fatalf("goja has %d methods; we declare %d, name %d and count %d", theirs.NumMethod(), ours.NumMethod(), named, methodCount)
	}
	for i := range methodCount {
		if our, their := ours.Method(i), theirs.Method(i); our.Name != their.Name || !slices.Equal(layoutOf(our), layoutOf(their)) {
			t.Errorf("goja has %s %v where we have %s %v", their.Name, their.Type, our.Name, our.Type)
		}
	}
	for _, name := range slices.Concat(watchedMethods, lazyMethods) {
		if !slices.Contains(methodNames(), name) {
			t.Errorf("there is no method %s to replace", name)
		}
	}
}
