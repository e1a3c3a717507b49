package engine

// Lets an observer see what scripts read and write.

import (
	"strings"
	"sync/atomic"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/patch"
	"minijs/host/engine/internal/raw"
)

// An Access is a use of a closure's variable or of a property.
type Access = patch.Access

// A Scope holds the variables of one run of a function or block.
type Scope = raw.Scope

// watchesPackages is nil until a realm is watched. It is the process's, as compiled programs are.
var watchesPackages atomic.Pointer[bool]

// WatchAccesses reports each access in the scripts that are compiled from now on, which
// makes them much slower. report must run no script.
func (e *Engine) WatchAccesses(inPackages bool, report func(Access)) (stop func()) {
	watchesPackages.Store(&inPackages)
	patch.Watchers.Store(e.VM, report)
	return func() { patch.Watchers.Delete(e.VM) }
}

// HasOwnData reports whether an object has a plain property of its own. It runs no script.
func HasOwnData(object *goja.Object, name string) bool {
	return raw.OwnData(object, unistring.NewFromString(name)) != nil
}

func isWatched(program *raw.Program) bool {
	inPackages := watchesPackages.Load()
	if inPackages == nil || program.Src == nil || strings.HasPrefix(program.Src.Name(), "node:") {
		return false
	}
	return *inPackages || !strings.Contains(program.Src.Name(), "/node_modules/")
}
