// Numbers in a radix other than ten. The language leaves the digits open, and goja gives the exact ones.

package builtins

import (
	"math"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) fixRadix() {
	b.Wrap(b.PrototypeOf("Number"), "toString", func(call goja.FunctionCall, original raw.Native) goja.Value {
		number := call.This
		if boxed := raw.Unbox(number); boxed != nil {
			number = boxed
		}
		if raw.ValueType(number) != raw.TypeFloat || goja.IsUndefined(call.Argument(0)) {
			return original(call)
		}
		value, radix := number.ToFloat(), math.Trunc(raw.ToFloat(call.Argument(0)))
		if !(radix >= 2 && radix <= 36) || radix == 10 || value == 0 || math.IsNaN(value) || math.IsInf(value, 0) {
			return original(goja.FunctionCall{This: number, Arguments: []goja.Value{raw.FloatToValue(radix)}})
		}
		if value < 0 {
			return raw.ASCII("-" + radixText(-value, radix))
		}
		return raw.ASCII(radixText(value, radix))
	})
}

func radixText(value, radix float64) string {
	whole := math.Floor(value)
	fraction, carry := fractionDigits(value-whole, (math.Nextafter(value, math.Inf(1))-value)/2, radix)
	text := wholeDigits(whole+carry, radix)
	if len(fraction) > 0 {
		text += "."
	}
	for _, digit := range fraction {
		text += strconv.FormatInt(int64(digit), int(radix))
	}
	return text
}

// fractionDigits stops once the rest is within the number's own uncertainty. Rounding may carry 1 into the whole part.
func fractionDigits(rest, uncertainty, radix float64) (digits []int, carry float64) {
	for uncertainty = max(uncertainty, math.SmallestNonzeroFloat64); rest >= uncertainty; {
		var digit float64
		digit, rest = math.Modf(rest * radix)
		digits, uncertainty = append(digits, int(digit)), uncertainty*radix
		if isNearerNext := rest > 0.5 || rest == 0.5 && int(digit)%2 == 1; isNearerNext && rest+uncertainty > 1 {
			return roundedUp(digits, int(radix))
		}
	}
	return digits, 0
}

func roundedUp(digits []int, radix int) (_ []int, carry float64) {
	for last := len(digits) - 1; last >= 0; last-- {
		if digits[last]++; digits[last] < radix {
			return digits[:last+1], 0
		}
	}
	return nil, 1
}

// wholeDigits writes zeros for the places that a float does not hold.
func wholeDigits(whole, radix float64) string {
	zeros := 0
	for ; whole/radix >= 1<<53; zeros++ {
		whole /= radix
	}
	text := strings.Repeat("0", zeros)
	for more := true; more; more = whole > 0 {
		digit := math.Mod(whole, radix)
		text, whole = strconv.FormatInt(int64(digit), int(radix))+text, (whole-digit)/radix
	}
	return text
}
