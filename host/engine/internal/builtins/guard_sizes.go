package builtins

import (
	"math"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
	"golang.org/x/sys/unix"

	"minijs/host/engine/internal/raw"
)

// Go ends the process when an allocation fails, so sizes are checked first.

func (b *Builtins) mendSizes() {
	b.limitStrings()
	b.limitLists()
	b.MendGlobal("BigInt", b.limitBigInts)
	for size, classes := range [...]string{
		1: "Int8 Uint8 Uint8Clamped", 2: "Int16 Uint16 Float16", 4: "Int32 Uint32 Float32", 8: "Float64 BigInt64 BigUint64",
	} {
		for class := range strings.FieldsSeq(classes) {
			b.MendGlobal(unistring.String(class+"Array"), func(class *goja.Object) {
				b.limitTypedArray(class, size)
				trackViews(class, size)
			})
		}
	}
}

func (b *Builtins) checkStringLength(length float64) {
	if length > raw.MaxStringLength {
		panic(b.RangeError("Invalid string length"))
	}
}

func (b *Builtins) limitStrings() {
	prototype := b.PrototypeOf("String")
	b.Wrap(prototype, "repeat", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if raw.IsNullish(call.This) {
			return original(call)
		}
		text, count := raw.ToString(call.This), call.Argument(0).ToNumber()
		times := math.Trunc(count.ToFloat())
		if times < 0 || math.IsInf(times, 1) {
			panic(b.RangeError("Invalid count value: %s", count))
		}
		b.checkStringLength(times * float64(text.Length()))
		if ascii, wide := raw.Text(text); wide == nil && ascii != "" {
			return raw.ASCII(strings.Repeat(ascii, int(count.ToInteger())))
		}
		return original(goja.FunctionCall{This: text, Arguments: []goja.Value{count}})
	})
	b.Wrap(prototype, "concat", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if raw.IsNullish(call.This) {
			return original(call)
		}
		text := raw.ToString(call.This)
		for _, next := range call.Arguments {
			text = text.Concat(raw.ToString(next)) // lazily, as + does
			b.checkStringLength(float64(text.Length()))
		}
		return text
	})
	b.Wrap(prototype, "replaceAll", func(call goja.FunctionCall, original raw.Native) goja.Value {
		text, isText := call.This.(goja.String)
		pattern, isPlain := call.Argument(0).(goja.String)
		if by, ok := call.Argument(1).(goja.String); ok && isText && isPlain && text.Length()*by.Length() > raw.MaxStringLength {
			b.checkStringLength(float64(strings.Count(text.String(), pattern.String())) * float64(by.Length()-pattern.Length()))
		}
		return original(call)
	})
	for _, pad := range [...]unistring.String{"padStart", "padEnd"} {
		b.Wrap(prototype, pad, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if _, isObject := call.Argument(0).(*goja.Object); !isObject && !call.Argument(1).StrictEquals(raw.ASCII("")) {
				b.checkStringLength(call.Argument(0).ToFloat())
			}
			return original(call)
		})
	}
	b.Wrap(b.arrayPrototype, "join", func(call goja.FunctionCall, original raw.Native) goja.Value {
		b.Nest()
		defer b.Unnest()
		separator := 1
		if given, ok := call.Argument(0).(goja.String); ok {
			separator = given.Length()
		}
		length := (statedLength(call.This) - 1) * float64(separator)
		if array := raw.Cast[raw.Array](call.This, raw.TypeArray); array != nil {
			for _, element := range array.Values {
				if text, ok := element.(goja.String); ok {
					length += float64(text.Length())
				}
			}
		}
		b.checkStringLength(length)
		return original(call)
	})
}

// statedLength returns the length of an array-like object, or 0 if reading it could run a script.
func statedLength(v goja.Value) float64 {
	if object, ok := v.(*goja.Object); ok {
		if length := raw.OwnData(object, "length"); length != nil && goja.IsNumber(length) {
			return length.ToFloat()
		}
	}
	return 0
}

func (b *Builtins) limitLists() {
	b.Wrap(b.arrayClass, "from", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if statedLength(call.Argument(0)) > raw.MaxElements {
			panic(b.RangeError("Invalid array length"))
		}
		return original(call)
	})
	for _, copier := range [...]unistring.String{"toReversed", "toSorted", "toSpliced", "with"} {
		b.Wrap(b.arrayPrototype, copier, func(call goja.FunctionCall, original raw.Native) goja.Value {
			if statedLength(call.This) > raw.MaxElements {
				panic(b.RangeError("Invalid array length"))
			}
			return original(call)
		})
	}
	b.Wrap(b.arrayPrototype, "fill", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if len(call.Arguments) <= 1 && b.ordinary(call.This) != nil && statedLength(call.This) > raw.MaxElements {
			panic(b.RangeError("Invalid array length"))
		}
		return original(call)
	})
	b.limitArguments(b.PrototypeOf("Function"), "apply", 1)
	b.MendGlobal("Reflect", func(reflect *goja.Object) {
		b.limitArguments(reflect, "apply", 2)
		b.limitArguments(reflect, "construct", 1)
	})
}

// limitArguments guards a method that takes a list of arguments at a position.
func (b *Builtins) limitArguments(o *goja.Object, method unistring.String, position int) {
	b.Wrap(o, method, func(call goja.FunctionCall, original raw.Native) goja.Value {
		if statedLength(call.Argument(position)) > raw.MaxArguments {
			panic(b.StackOverflow())
		}
		return original(call)
	})
}

func (b *Builtins) limitBigInts(class *goja.Object) {
	b.Wrap(class, "asUintN", func(call goja.FunctionCall, original raw.Native) goja.Value {
		if bits := call.Argument(0); goja.IsNumber(bits) && bits.ToFloat() > raw.MaxBigIntBits {
			panic(b.RangeError("Maximum BigInt size exceeded"))
		}
		return original(call)
	})
}

// CanAllocate reports whether the system would grant that many bytes.
func CanAllocate(size float64) bool {
	const alwaysTried = 1 << 28
	if !(size > alwaysTried) {
		return true
	}
	if size > 1<<47 {
		return false
	}
	probe, err := unix.Mmap(-1, 0, int(size), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	return err == nil && unix.Munmap(probe) == nil
}

// byteSize checks a requested number of elements, and returns their size.
func (b *Builtins) byteSize(count goja.Value, elementSize int, invalid string) int {
	elements := math.Trunc(count.ToFloat())
	if elements < 0 || elements*float64(elementSize) >= 1<<53 {
		panic(b.RangeError("%s", invalid))
	}
	if !CanAllocate(elements * float64(elementSize)) {
		panic(b.RangeError("Array buffer allocation failed"))
	}
	return int(count.ToInteger()) * elementSize
}

func (b *Builtins) limitTypedArray(class *goja.Object, elementSize int) {
	native := raw.As[raw.NativeFunction](class)
	construct := native.Construct
	native.Construct = func(args []goja.Value, newTarget *goja.Object) *goja.Object {
		if len(args) > 0 {
			count := args[0]
			if source, isObject := count.(*goja.Object); isObject {
				count = raw.FloatToValue(max(statedLength(source), 0))
			}
			if n := count.ToInteger(); n < 0 || n > math.MaxUint16 {
				b.byteSize(count, elementSize, "Invalid typed array length: "+count.String())
			}
		}
		return construct(args, newTarget)
	}
}
