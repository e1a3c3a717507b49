package buffer

// atob, btoa, transcode and their kin.

import (
	"bytes"
	"encoding/base64"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"

	"minijs/host/engine"
	"minijs/modules/internal/codec"
)

// bindConversions adds the module's functions that are not Buffer's own.
func (b *buffers) bindConversions(binding *goja.Object) {
	test := func(name string, passes func([]byte) bool) {
		b.SetFunc(binding, name, 1, func(call goja.FunctionCall) goja.Value {
			input := call.Argument(0)
			data, ok := engine.Bytes(input)
			if !ok {
				panic(b.Errors.InvalidArgType("input", input, "ArrayBuffer", "Buffer", "TypedArray"))
			}
			if engine.IsDetached(input) {
				panic(b.Errors.Plain(engine.Error, "ERR_INVALID_STATE", "Cannot validate on a detached buffer"))
			}
			return engine.Bool(passes(data))
		})
	}
	test("isUtf8", utf8.Valid)
	test("isAscii", codec.IsASCII)
	b.SetFunc(binding, "btoa", 1, b.btoa)
	b.SetFunc(binding, "atob", 1, b.atob)
	b.SetFunc(binding, "transcode", 3, b.transcode)
}

func (b *buffers) requiredText(call goja.FunctionCall) (ascii []byte, units []uint16) {
	if len(call.Arguments) == 0 {
		panic(b.Errors.MissingArgs("input"))
	}
	if _, isSymbol := call.Arguments[0].(*goja.Symbol); isSymbol {
		panic(b.NewError(engine.TypeError, "Cannot convert a Symbol value to a string"))
	}
	return engine.Characters(call.Arguments[0])
}

func (b *buffers) invalidCharacter(message string) *goja.Object {
	class := b.Require("internal/dom_exception.js").Get("DOMException")
	return b.Construct(class, engine.String(message), engine.String("InvalidCharacterError"))
}

func (b *buffers) btoa(call goja.FunctionCall) goja.Value {
	data, units := b.requiredText(call)
	for _, unit := range units {
		if unit > 0xFF {
			panic(b.invalidCharacter("Invalid character"))
		}
		data = append(data, byte(unit))
	}
	return codec.Base64.Decode(data)
}

func (b *buffers) atob(call goja.FunctionCall) goja.Value {
	ascii, units := b.requiredText(call)
	digits := slices.DeleteFunc(bytes.Clone(ascii), func(c byte) bool { return strings.IndexByte(" \t\n\f\r", c) >= 0 })
	if len(digits)%4 == 0 {
		digits = bytes.TrimSuffix(bytes.TrimSuffix(digits, []byte("=")), []byte("="))
	}
	// A digit appended to a lone one separates a bad length from a bad character.
	lone := len(digits)%4 == 1
	if lone {
		digits = append(digits, 'A')
	}
	data, err := base64.RawStdEncoding.AppendDecode(nil, digits)
	if err != nil || units != nil {
		panic(b.invalidCharacter("Invalid character"))
	}
	if lone {
		panic(b.invalidCharacter("The string to be decoded is not correctly encoded."))
	}
	return codec.Latin1.Decode(data)
}

func (b *buffers) transcode(call goja.FunctionCall) goja.Value {
	data := b.checkUint8Array(call.Argument(0), "source")
	from, knownFrom := codec.ParseValue(call.Argument(1))
	to, knownTo := codec.ParseValue(call.Argument(2))
	if len(data) > 0 && (!knownFrom || !knownTo || max(from, to) > codec.ASCII) {
		err := b.Errors.Plain(engine.Error, "U_ILLEGAL_ARGUMENT_ERROR", "Unable to transcode Buffer [U_ILLEGAL_ARGUMENT_ERROR]")
		engine.Set(err, "errno", engine.Int(1))
		panic(err)
	}
	text := b.decode(from, data)
	if to == codec.UTF8 || to == codec.UTF16LE {
		return b.wrap(to.Encode(text))
	}
	converted := []byte{}
	for _, character := range text.String() {
		if character > 0xFF || to == codec.ASCII && character > 0x7F {
			character = '?'
		}
		converted = append(converted, byte(character))
	}
	return b.wrap(converted)
}
