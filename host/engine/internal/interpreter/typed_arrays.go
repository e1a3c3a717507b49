// The elements of typed arrays, which the dispatch loop reads and writes in place.

package interpreter

import "minijs/host/engine/internal/raw"

// A numberFormat is how one kind of typed array keeps its elements. The zero value leaves them to goja.
type numberFormat struct {
	size int
	// sign is the highest bit of a signed integer.
	sign int64
}

// floatSize is the one size that is not an integer's.
const floatSize = 8

// numberFormats has the formats by the names of goja's types.
var numberFormats = map[string]numberFormat{
	"uint8Array": {size: 1}, "int8Array": {size: 1, sign: 1 << 7},
	"uint16Array": {size: 2}, "int16Array": {size: 2, sign: 1 << 15},
	"uint32Array": {size: 4}, "int32Array": {size: 4, sign: 1 << 31},
	"float64Array": {size: floatSize},
}

var knownFormats = byKind[numberFormat]{learn: func(elements raw.Interface) numberFormat { return numberFormats[elements.TypeName()] }}

// meetElements lets the dispatch loop know a typed array the next time.
func meetElements(target raw.Cell) {
	if knownTraits.of(raw.Open(target.Object()).Self).isTypedArray {
		knownFormats.of(raw.Body[raw.TypedArray](target.Object()).TypedArray)
	}
}

// elementBytes returns the memory from an element on, or nil if the view has no such element.
func elementBytes(view *raw.TypedArray, index int64) []byte {
	data, start := view.ViewedArrayBuf.Data, (view.Offset+int(index))*view.ElemSize
	if uint64(index) >= uint64(view.Length) || view.ViewedArrayBuf.Detached || start+view.ElemSize > len(data) {
		return nil
	}
	return data[start:]
}

func readUnsigned(bytes []byte, size int) int64 {
	switch size {
	case 1:
		return int64(bytes[0])
	case 2:
		return int64(*raw.NumberIn[uint16](bytes))
	}
	return int64(*raw.NumberIn[uint32](bytes))
}

func writeInteger(bytes []byte, size int, n int64) {
	switch size {
	case 1:
		bytes[0] = byte(n)
	case 2:
		*raw.NumberIn[uint16](bytes) = uint16(n)
	default:
		*raw.NumberIn[uint32](bytes) = uint32(n)
	}
}
