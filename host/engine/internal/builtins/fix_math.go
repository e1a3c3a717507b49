package builtins

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/precise"
	"minijs/host/engine/internal/raw"
)

func (b *Builtins) mendMath() {
	b.MendGlobal("Math", func(math *goja.Object) {
		for name, fn := range map[unistring.String]func(float64) float64{
			"exp": precise.Exp, "log2": precise.Log2, "log10": precise.Log10, "sin": precise.Sin, "cos": precise.Cos,
			"tan": precise.Tan, "asin": precise.Asin, "acos": precise.Acos, "atan": precise.Atan,
		} {
			b.Wrap(math, name, func(call goja.FunctionCall, _ raw.Native) goja.Value {
				return raw.FloatToValue(fn(call.Argument(0).ToFloat()))
			})
		}
		b.Wrap(math, "atan2", func(call goja.FunctionCall, _ raw.Native) goja.Value {
			return raw.FloatToValue(precise.Atan2(call.Argument(0).ToFloat(), call.Argument(1).ToFloat()))
		})
		b.Wrap(math, "pow", func(call goja.FunctionCall, original raw.Native) goja.Value {
			return RefinePower(call.Argument(0), call.Argument(1), original(call))
		})
	})
}

// RefinePower improves goja's result for a power of two numbers.
func RefinePower(base, exponent, rough goja.Value) goja.Value {
	_, isWhole := raw.AsInt(rough)
	if _, isWholeBase := raw.AsInt(base); isWhole && isWholeBase || !goja.IsNumber(base) || !goja.IsNumber(exponent) {
		return rough
	}
	return raw.FloatToValue(precise.Pow(base.ToFloat(), exponent.ToFloat(), rough.ToFloat()))
}
