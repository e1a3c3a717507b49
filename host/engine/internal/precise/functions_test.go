package precise

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestWholePowersAreCorrectlyRounded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		x, y := random.Float64()*40-20, 3+random.IntN(60)
		exact := big.NewFloat(1).SetPrec(4000)
		for range y {
			exact.Mul(exact, big.NewFloat(x))
		}
		want, _ := exact.Float64()
		if got := Pow(x, float64(y), math.Pow(x, float64(y))); got != want {
			t.Errorf("%v ** %d = %v, want %v", x, y, got, want)
		}
	}
}

func TestResultsStayNearGos(t *testing.T) {
	inputs := []float64{0, math.Copysign(0, -1), 1, -1, 0.3, -0.7, 2, 1e-300, 5e-324, 1e-150, 710, -740, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	for i, functions := range [][2]func(float64) float64{
		{Exp, math.Exp}, {Log2, math.Log2}, {Log10, math.Log10}, {Sin, math.Sin}, {Cos, math.Cos}, {Tan, math.Tan},
		{Asin, math.Asin}, {Acos, math.Acos}, {Atan, math.Atan},
	} {
		for _, x := range inputs {
			got, want := functions[0](x), functions[1](x)
			if math.Float64bits(got) != math.Float64bits(want) && !(math.Abs(got/want-1) < 1e-12) && !(math.IsNaN(got) && math.IsNaN(want)) {
				t.Errorf("function %d of %v = %v, and Go's %v", i, x, got, want)
			}
		}
	}
}
