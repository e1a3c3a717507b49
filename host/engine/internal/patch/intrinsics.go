// Instructions that rewritten code asks for. goja compiles a regexp literal to one
// instruction that nothing folds away, so a literal stands in for each.

package patch

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/regexps"
)

// An Intrinsic is an instruction that no JavaScript compiles to.
type Intrinsic uint8

// They come in pairs.
const (
	// OpenChain and CloseChain stand as `open === (chain === close)`, which is the value of the
	// chain. An optional chain that stops short leaves behind what its calls had pushed.
	OpenChain Intrinsic = iota
	CloseChain
	// SaveReturn is the value that is waiting to be returned while a finally block runs, and
	// `saved === restore` puts it back. A return in the block overwrites it, and may then be abandoned.
	SaveReturn
	RestoreReturn
)

var chainMark goja.Value = goja.NewSymbol("optional chain")

// Exec runs the instruction.
func (i Intrinsic) Exec(m *raw.Machine) {
	switch i {
	case OpenChain:
		raw.Push(m, chainMark)
	case CloseChain:
		result := m.Stack[m.SP-1]
		for raw.Split(m.Stack[m.SP-1]) != raw.Split(chainMark) {
			m.SP--
		}
		m.Stack[m.SP-1] = result
		m.PC += 2 // the comparisons
	case SaveReturn:
		raw.Push(m, raw.Defined(m.Result))
	case RestoreReturn:
		m.Result = m.Stack[m.SP-1]
		m.PC++ // the comparison
	}
	m.PC++
}

// NewRegExp returns the instruction for a literal.
func NewRegExp(pattern *regexps.Pattern) raw.Executable { return newRegExp{pattern} }

type newRegExp struct{ pattern *regexps.Pattern }

func (n newRegExp) Exec(m *raw.Machine) {
	raw.Push(m, n.pattern.New(m.R))
	m.PC++
}
