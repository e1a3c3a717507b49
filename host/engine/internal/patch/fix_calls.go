// Fixes: calls of what cannot be called.

package patch

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/builtins"
	"minijs/host/engine/internal/raw"
)

// checkCallee refuses an object that is no function, before goja runs its toString for the message.
type checkCallee struct {
	fallback
	arguments int32
	spreads   bool
}

func (c *checkCallee) Exec(m *raw.Machine) {
	count := int(c.arguments)
	if c.spreads {
		count = raw.CountSpreadOperands(m) - 2
	}
	if callee, ok := m.Operand(count).(*goja.Object); ok && !raw.IsCallable(callee) {
		panic(m.R.NewTypeError("Not a function: %s", raw.Describe(callee)))
	}
	c.original.Exec(m)
}

// checkSuper refuses super() in a class whose prototype is null, on which goja faults.
type checkSuper struct{ fallback }

func (c *checkSuper) Exec(m *raw.Machine) {
	builtins.CheckSuperclass(m)
	c.original.Exec(m)
}
