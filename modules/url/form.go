package url

// The Go side of URLSearchParams.

import (
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/text/encoding/unicode"

	"minijs/host"
	"minijs/host/engine"
	"minijs/modules/internal/percent"
)

// bindForm converts between application/x-www-form-urlencoded text and arrays
// of [name, value].
func bindForm(rt *host.Runtime, binding *goja.Object) {
	rt.SetFunc(binding, "parseForm", 1, func(call goja.FunctionCall) goja.Value {
		var pairs []goja.Value
		for field := range strings.SplitSeq(call.Argument(0).String(), "&") {
			if field != "" {
				name, value, _ := strings.Cut(field, "=")
				pairs = append(pairs, rt.Array(decodeField(name), decodeField(value)))
			}
		}
		return rt.Array(pairs...)
	})
	rt.SetFunc(binding, "serializeForm", 1, func(call goja.FunctionCall) goja.Value {
		var fields []string
		for _, pair := range engine.Elements(call.Argument(0).(*goja.Object)) {
			texts := engine.Strings(pair.(*goja.Object))
			fields = append(fields, encodeField(texts[0])+"="+encodeField(texts[1]))
		}
		return engine.String(strings.Join(fields, "&"))
	})
}

func decodeField(text string) goja.Value {
	if !strings.ContainsAny(text, "%+") {
		return engine.String(text)
	}
	// This decoder never fails: it puts U+FFFD in place of what is not UTF-8.
	decoded, _ := unicode.UTF8.NewDecoder().Bytes(percent.Decode(strings.ReplaceAll(text, "+", " ")))
	return engine.String(string(decoded))
}

func encodeField(text string) string {
	return strings.ReplaceAll(percent.Encode(text, "*-._ "), " ", "+")
}
