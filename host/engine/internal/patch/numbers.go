// Operators whose results goja gets slightly wrong.

package patch

import (
	"math/big"

	"minijs/host/engine/internal/builtins"
	"minijs/host/engine/internal/raw"

	"github.com/dop251/goja"
)

// step is ++ or --. goja can leave a whole result as a float, which a Map then
// takes for another key than the integer.
type step struct{ fallback }

func (s *step) exec(m *raw.Machine) {
	s.original.exec(m)
	result := &m.Stack[m.SP-1]
	if _, isInt := raw.AsInt(*result); !isInt && goja.IsNumber(*result) {
		*result = raw.FloatToValue((*result).ToFloat())
	}
}

type power struct{ fallback }

func (p *power) exec(m *raw.Machine) {
	base, exponent := m.Stack[m.SP-2], m.Stack[m.SP-1]
	if goja.IsBigInt(base) && goja.IsBigInt(exponent) {
		times, _ := exponent.Export().(*big.Int).Float64()
		if float64(base.Export().(*big.Int).BitLen()-1)*times > raw.MaxBigIntBits && times > 0 {
			panic(rangeError(m, "Maximum BigInt size exceeded"))
		}
	}
	p.original.exec(m)
	m.Stack[m.SP-1] = builtins.RefinePower(base, exponent, m.Stack[m.SP-1])
}
