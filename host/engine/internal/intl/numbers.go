// Number symbols, currencies and plural forms.

package intl

import (
	"github.com/dop251/goja"
	"golang.org/x/text/currency"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"minijs/host/engine/internal/raw"
)

// numberSample(tag) returns -1234567.5 and 100% as the locale writes them, with
// a newline between. x/text shows its symbols and patterns in no other way.
func numberSample(call goja.FunctionCall) goja.Value {
	printer := message.NewPrinter(tagOf(call.Argument(0)))
	return raw.NewStringValue(printer.Sprintf("%v\n%v", number.Decimal(-1234567.5), number.Percent(1)))
}

// currency(code, tag) returns [symbol, narrow symbol, fraction digits].
func (in *intl) currency(call goja.FunctionCall) goja.Value {
	code := call.Argument(0)
	unit, err := currency.ParseISO(code.String())
	if err != nil {
		return in.Array(code, code, raw.Int(2))
	}
	printer := message.NewPrinter(tagOf(call.Argument(1)))
	digits, _ := currency.Standard.Rounding(unit)
	return in.Array(
		raw.NewStringValue(printer.Sprint(currency.Symbol(unit))),
		raw.NewStringValue(printer.Sprint(currency.NarrowSymbol(unit))), raw.Int(digits))
}

// pluralForm(tag, isOrdinal, integer digits, fraction digits)
func pluralForm(call goja.FunctionCall) goja.Value {
	rules := plural.Cardinal
	if call.Argument(1).ToBoolean() {
		rules = plural.Ordinal
	}
	integer, fraction := call.Argument(2).String(), call.Argument(3).String()
	digits := []byte(integer + fraction)
	for i := range digits {
		digits[i] -= '0'
	}
	names := [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}
	return raw.ASCII(names[rules.MatchDigits(tagOf(call.Argument(0)), digits, len(integer), len(fraction))])
}
