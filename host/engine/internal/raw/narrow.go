// Stores into typed arrays of 8 and 16 bits.

package raw

import (
	"math"
	"os"
	"reflect"
	"unsafe"

	"github.com/dop251/goja"
	"golang.org/x/sys/unix"
)

// Low16 is a number modulo 2^16. goja goes by way of int64, which on arm64 stops at its largest value.
func Low16(v goja.Value) uint16 {
	f := ToFloat(v)
	if math.Abs(f) < 1<<63 {
		return uint16(int64(f))
	} else if math.IsNaN(f) || math.IsInf(f, 0) {
		return 0
	}
	return uint16(int64(math.Mod(f, 1<<16)))
}

// These have the signatures of goja's methods, whose receiver is the buffer's bytes.

func set8(data *[]byte, at int, v goja.Value)  { fillWith(*data, at, 1, uint8(Low16(v))) }
func set16(data *[]byte, at int, v goja.Value) { fillWith(*data, at, 1, Low16(v)) }
func fill8(data *[]byte, v goja.Value, start, count int) {
	fillWith(*data, start, count, uint8(Low16(v)))
}
func fill16(data *[]byte, v goja.Value, start, count int) { fillWith(*data, start, count, Low16(v)) }

func fillWith[T uint8 | uint16](data []byte, start, count int, value T) {
	elements := unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(data))), len(data)/int(unsafe.Sizeof(value)))
	for at := start; at < min(start+count, len(elements)); at++ {
		elements[at] = value
	}
}

// MendNarrowStores replaces two methods in the table that all arrays of sample's
// kind share, in every realm. goja makes such arrays in too many places to give each a copy.
func MendNarrowStores(sample *goja.Object) error {
	const tableHeader = 3
	array := Cast[TypedArray](sample, TypeTypedArray)
	set, fill := set8, fill8
	if array.ElemSize == 2 {
		set, fill = set16, fill16
	}
	replacements := map[string]uintptr{"set": reflect.ValueOf(set).Pointer(), "fill": reflect.ValueOf(fill).Pointer()}
	methods := reflect.ValueOf(sample).Elem().FieldByName("self").Elem().Elem().FieldByName("typedArray").Type()
	table := unsafe.Slice((*uintptr)(array.TypedArray.Table), tableHeader+methods.NumMethod())

	// The table is in read-only memory.
	offset := int(uintptr(array.TypedArray.Table) % uintptr(os.Getpagesize()))
	pages := unsafe.Slice((*byte)(unsafe.Add(array.TypedArray.Table, -offset)), offset+len(table)*int(unsafe.Sizeof(table[0])))
	if err := unix.Mprotect(pages, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		return err
	}
	for method := range methods.Methods() {
		if code, replaced := replacements[method.Name]; replaced {
			table[tableHeader+method.Index] = code
		}
	}
	return unix.Mprotect(pages, unix.PROT_READ)
}
