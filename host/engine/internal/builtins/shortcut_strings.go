// Taking long UTF-16 text apart without copying it, as a tokenizer does with text = text.slice(n).

package builtins

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) shareViews() {
	prototype := b.PrototypeOf("String")
	for _, reader := range [...]unistring.String{
		"at", "charAt", "charCodeAt", "codePointAt", "startsWith", "endsWith", "includes", "indexOf", "lastIndexOf",
	} {
		b.Wrap(prototype, reader, func(call goja.FunctionCall, original raw.Native) goja.Value {
			call.This = raw.ForReading(call.This)
			return original(call)
		})
	}
	b.Wrap(prototype, "split", splitView)
}

// splitView spares the copy in text.split("\n", 1).
func splitView(call goja.FunctionCall, original raw.Native) goja.Value {
	view := call.This
	if !raw.IsView(view) || !goja.IsString(call.Argument(0)) {
		return original(call)
	}
	call.This = raw.ForReading(view)
	result := original(call)
	// Without a separator in it, the text itself is the only piece.
	if pieces := raw.Cast[raw.Array](result, raw.TypeArray).Values; len(pieces) == 1 && pieces[0].(goja.String).Length() == view.(goja.String).Length() {
		pieces[0] = view
	}
	return result
}
