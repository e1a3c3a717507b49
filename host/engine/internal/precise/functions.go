package precise

import "math"

// Go computes constants exactly, so each of these is what rounding the first part leaves over.
var (
	ln2    = pair{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	ln10   = pair{math.Ln10, math.Ln10 - 0x1.26bb1bbb55516p+1}
	halfPi = pair{math.Pi / 2, math.Pi/2 - 0x1.921fb54442d18p+0}
)

// isOrdinary leaves out NaN, zero and the ends of the range, where pairs lose their second part.
func isOrdinary(x float64) bool { return math.Abs(x) > 1e-290 && math.Abs(x) <= math.MaxFloat64 }

// exp returns the power as mantissa × 2^exponent.
func exp(x pair) (mantissa pair, exponent int) {
	twos := math.Round(x.high / math.Ln2)
	quarter := x.add(ln2.mul(pair{high: -twos})).scaled(0.25)
	mantissa = series(quarter, 13, func(n float64) float64 { return n })
	mantissa = mantissa.mul(mantissa)
	return mantissa.mul(mantissa), int(twos)
}

// log improves Go's result by one step of Newton's method.
func log(x float64) pair {
	guess := math.Log(x)
	mantissa, exponent := exp(pair{high: -guess})
	excess := mantissa.mul(pair{high: math.Ldexp(x, exponent)}).add(pair{high: -1})
	return exactSum(guess, excess.high)
}

// Exp is Math.exp.
func Exp(x float64) float64 {
	if !(math.Abs(x) < 700) {
		return math.Exp(x)
	}
	mantissa, exponent := exp(pair{high: x})
	return math.Ldexp(mantissa.high, exponent)
}

// Pow refines rough, which is x to the power y within a few digits.
func Pow(x, y, rough float64) float64 {
	if !isOrdinary(rough) || !isOrdinary(x) || !isOrdinary(y) || y == 2 || y == 0.5 || y == -1 {
		return rough
	}
	mantissa, exponent := exp(log(math.Abs(x)).mul(pair{high: y}))
	return math.Copysign(math.Ldexp(mantissa.high, exponent), rough)
}

// Log10 is Math.log10.
func Log10(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log10(x)
	}
	return log(x).div(ln10).high
}

// Log2 is Math.log2.
func Log2(x float64) float64 {
	if x < 0 || !isOrdinary(x) {
		return math.Log2(x)
	}
	return log(x).div(ln2).high
}

func sinCos(x float64) (sin, cos pair) {
	quarters := math.Round(x / halfPi.high)
	rest := pair{high: x}.add(exactProduct(-quarters, halfPi.high)).add(exactProduct(-quarters, halfPi.low))
	square := rest.mul(rest).neg()
	sin = rest.mul(series(square, 10, func(n float64) float64 { return 2 * n * (2*n + 1) }))
	cos = series(square, 10, func(n float64) float64 { return 2 * n * (2*n - 1) })
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.neg()
	}
	return sin, cos
}

// isReducible reports whether two parts of π are enough for the angle.
func isReducible(x float64) bool { return isOrdinary(x) && math.Abs(x) < 1e12 }

// Sin is Math.sin.
func Sin(x float64) float64 {
	if !isReducible(x) {
		return math.Sin(x)
	}
	sin, _ := sinCos(x)
	return sin.high
}

// Cos is Math.cos.
func Cos(x float64) float64 {
	if !isReducible(x) {
		return math.Cos(x)
	}
	_, cos := sinCos(x)
	return cos.high
}

// Tan is Math.tan.
func Tan(x float64) float64 {
	if !isReducible(x) {
		return math.Tan(x)
	}
	sin, cos := sinCos(x)
	return sin.div(cos).high
}

// angle refines the rough angle of the point (x, y).
func angle(y, x pair, rough float64) float64 {
	if !isOrdinary(rough) || !isOrdinary(x.high*x.high) || !isOrdinary(y.high*y.high) {
		return rough
	}
	sin, cos := sinCos(rough)
	return rough + y.mul(cos).add(x.mul(sin).neg()).high/(x.high*cos.high+y.high*sin.high)
}

// otherLeg is √(1 − x²).
func otherLeg(x float64) pair {
	square := pair{high: 1}.add(exactProduct(-x, x))
	root := math.Sqrt(square.high)
	return exactSum(root, square.add(exactProduct(-root, root)).high/(2*root))
}

// Atan2 is Math.atan2.
func Atan2(y, x float64) float64 { return angle(pair{high: y}, pair{high: x}, math.Atan2(y, x)) }

// Atan is Math.atan.
func Atan(x float64) float64 { return angle(pair{high: x}, pair{high: 1}, math.Atan(x)) }

// Asin is Math.asin.
func Asin(x float64) float64 { return angle(pair{high: x}, otherLeg(x), math.Asin(x)) }

// Acos is Math.acos.
func Acos(x float64) float64 { return angle(otherLeg(x), pair{high: x}, math.Acos(x)) }
