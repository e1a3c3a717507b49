// Taking long UTF-16 text apart without copying it, as a tokenizer does with text = text.slice(n).

package builtins

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) shareSubstrings() {
	prototype := b.PrototypeOf("String")
	b.shareResult(prototype, "slice", func(start, end, length int) (int, int) {
		return fromEitherEnd(start, length), fromEitherEnd(end, length)
	})
	b.shareResult(prototype, "substring", func(start, end, length int) (int, int) {
		return min(max(min(start, end), 0), length), min(max(start, end, 0), length)
	})
	b.shareResult(prototype, "substr", func(start, count, length int) (int, int) {
		start = fromEitherEnd(start, length)
		return start, start + min(max(count, 0), length-start)
	})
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

// shareResult mends a method that returns one piece. bounds finds it from the
// two arguments, of which the second is the length unless given.
func (b *Builtins) shareResult(prototype *goja.Object, method unistring.String, bounds func(first, second, length int) (start, end int)) {
	b.Wrap(prototype, method, func(call goja.FunctionCall, original raw.Native) goja.Value {
		text, ok := call.This.(goja.String)
		if !ok {
			return original(call)
		}
		length := text.Length()
		first, second := int(call.Argument(0).ToInteger()), length
		if given := call.Argument(1); !goja.IsUndefined(given) {
			second = int(given.ToInteger())
		}
		start, end := bounds(first, second, length)
		return raw.Substring(text, start, max(start, end))
	})
}

func fromEitherEnd(position, length int) int {
	if position < 0 {
		return max(length+position, 0)
	}
	return min(position, length)
}
