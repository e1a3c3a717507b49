// Making closures.

package patch

import (
	"sync/atomic"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// newClosure lets goja make the first function, and makes the later ones after it.
type newClosure struct {
	fallback
	// Workers share compiled programs.
	mould atomic.Pointer[raw.Mould]
}

func (n *newClosure) exec(m *raw.Machine) {
	if mould := n.mould.Load(); mould != nil {
		raw.Push(m, mould.Close(m))
		m.PC++
		return
	}
	n.original.exec(m)
	n.mould.Store(raw.MouldOf(m.Stack[m.SP-1].(*goja.Object)))
}
