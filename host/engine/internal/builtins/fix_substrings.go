// goja's pieces of ASCII text keep the whole text alive, however short they are.

package builtins

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

func (b *Builtins) fixRetainedText() {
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
	b.Wrap(prototype, "split", func(call goja.FunctionCall, original raw.Native) goja.Value {
		result := original(call)
		if text, ok := call.This.(goja.String); ok && goja.IsString(call.Argument(0)) {
			if pieces := raw.Cast[raw.Array](result, raw.TypeArray); pieces != nil {
				for i, piece := range pieces.Values {
					if piece, ok := piece.(goja.String); ok {
						pieces.Values[i] = raw.Detached(piece, text.Length())
					}
				}
			}
		}
		return result
	})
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
