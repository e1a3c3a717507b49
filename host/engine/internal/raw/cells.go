// Values taken apart, for code that cannot afford type switches or allocations.

package raw

import (
	"sync"
	"unsafe"

	"github.com/dop251/goja"
)

// A Kind is the address of a method table: one for each Go type in an interface.
type Kind uintptr

// A Cell has the layout of a goja.Value. The zero Cell is goja's nil: a hole, or a variable before its declaration.
type Cell struct {
	Kind Kind
	data unsafe.Pointer
}

// The values of which there is only one.
var (
	Undefined = CellOf(goja.Undefined())
	True      = CellOf(Bool(true))
	False     = CellOf(Bool(false))
)

// The kinds of common values.
var (
	KindUndefined = Undefined.Kind
	KindNull      = CellOf(goja.Null()).Kind
	KindBool      = True.Kind
	KindInt       = CellOf(Int(1)).Kind
	KindFloat     = CellOf(FloatToValue(0.5)).Kind
	KindASCII     = CellOf(ASCII("")).Kind
	KindWide      = CellOf(NewStringValue("é")).Kind
	KindSymbol    = CellOf(goja.SymIterator).Kind
	KindObject    = CellOf((*goja.Object)(nil)).Kind
	KindProperty  = CellOf(valueProp(nil, false, false, false)).Kind
)

// CellSize is the size of a [Cell] in bytes.
const CellSize = int(unsafe.Sizeof(Cell{}))

// CellOf takes a value apart.
func CellOf(v goja.Value) Cell { return *(*Cell)(unsafe.Pointer(&v)) }

// CellAt views a variable as a cell.
func CellAt(v *goja.Value) *Cell { return (*Cell)(unsafe.Pointer(v)) }

// FirstCell views the start of values, which may be empty.
func FirstCell(values []goja.Value) *Cell { return CellAt(unsafe.SliceData(values)) }

// Value puts the cell together again.
func (c *Cell) Value() goja.Value { return *(*goja.Value)(unsafe.Pointer(c)) }

// Beyond returns the cell that lies so many bytes further in the same slice. Nothing checks that it exists.
func (c *Cell) Beyond(bytes int) *Cell { return (*Cell)(unsafe.Add(unsafe.Pointer(c), bytes)) }

// Int reads a cell of KindInt.
func (c Cell) Int() int64 { return *(*int64)(c.data) }

// Float reads a cell of KindFloat.
func (c Cell) Float() float64 { return *(*float64)(c.data) }

// Bool reads a cell of KindBool.
func (c Cell) Bool() bool { return *(*bool)(c.data) }

// ASCII reads a cell of KindASCII.
func (c Cell) ASCII() string { return *(*string)(c.data) }

// Wide reads a cell of KindWide.
func (c Cell) Wide() []uint16 { return (*(*[]uint16)(c.data))[1:] }

// Object reads a cell of KindObject.
func (c Cell) Object() *goja.Object { return (*goja.Object)(c.data) }

// Property reads a cell of KindProperty.
func (c Cell) Property() *Property { return (*Property)(c.data) }

// Stored returns the property in the form that objects hold it in.
func (p *Property) Stored() goja.Value {
	return (&Cell{KindProperty, unsafe.Pointer(p)}).Value()
}

// Kind returns the kind of the value in the interface.
func (i Interface) Kind() Kind { return Kind(i.Table) }

// KindOfObject returns the kind of an object's implementation.
func KindOfObject(o *goja.Object) Kind { return Kind((*Object)(unsafe.Pointer(o)).Self.Table) }

// Body is [As] for an object whose kind is known to be one of goja's own.
func Body[T any](o *goja.Object) *T { return (*T)((*Object)(unsafe.Pointer(o)).Self.Data) }

// Address is for hashing pointers, and for measuring between them.
func Address[T any](p *T) uintptr { return uintptr(unsafe.Pointer(p)) }

// Neighbour returns the element that lies count places further in the same slice. Nothing checks that it exists.
func Neighbour[T any](p *T, count int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(p), count*int(unsafe.Sizeof(*p))))
}

// Distance is the reverse of [Neighbour].
func Distance[T any](from, to *T) int {
	return int((uintptr(unsafe.Pointer(to)) - uintptr(unsafe.Pointer(from))) / unsafe.Sizeof(*from))
}

const leastSmallInt = -128

var smallInts [4096]int64

// PrepareSmallInts must be called before [SmallInt].
var PrepareSmallInts = sync.OnceFunc(func() {
	for i := range smallInts {
		smallInts[i] = int64(i + leastSmallInt)
	}
})

// IsSmallInt reports whether [SmallInt] has a cell for n.
func IsSmallInt(n int64) bool { return uint64(n-leastSmallInt) < uint64(len(smallInts)) }

// SmallInt makes a number without allocating.
func SmallInt(n int64) Cell {
	return Cell{KindInt, unsafe.Pointer(&smallInts[(n-leastSmallInt)&int64(len(smallInts)-1)])}
}

// boxesPerBlock is small because one number that lives on keeps its whole block.
const boxesPerBlock = 16

// Boxes hands out the memory for numbers from blocks, where Go would allocate each alone.
type Boxes struct {
	block *[boxesPerBlock]uint64
	// Left counts the numbers that fit before the next Refill.
	Left uint
}

// Refill starts a block.
func (b *Boxes) Refill() { b.block, b.Left = new([boxesPerBlock]uint64), boxesPerBlock }

// Take makes a number of KindInt or KindFloat from its bits.
func (b *Boxes) Take(kind Kind, bits uint64) Cell {
	b.Left--
	box := &b.block[b.Left%boxesPerBlock]
	*box = bits
	return Cell{kind, unsafe.Pointer(box)}
}

// WithValues makes a T and room for at least count values, in one allocation if they are few.
func WithValues[T any](count int) (*T, []goja.Value) {
	switch {
	case count <= 1:
		return withValues[T, [1]goja.Value]()
	case count <= 2:
		return withValues[T, [2]goja.Value]()
	case count <= 3:
		return withValues[T, [3]goja.Value]()
	case count <= 4:
		return withValues[T, [4]goja.Value]()
	case count <= 6:
		return withValues[T, [6]goja.Value]()
	case count <= 8:
		return withValues[T, [8]goja.Value]()
	case count <= 11:
		return withValues[T, [11]goja.Value]()
	case count <= 15:
		return withValues[T, [15]goja.Value]()
	case count <= 21:
		return withValues[T, [21]goja.Value]()
	}
	return new(T), make([]goja.Value, count)
}

func withValues[T, Values any]() (*T, []goja.Value) {
	both := new(struct {
		head   T
		values Values
	})
	return &both.head, unsafe.Slice((*goja.Value)(unsafe.Pointer(&both.values)), int(unsafe.Sizeof(both.values))/CellSize)
}

// NumberIn views the start of bytes, which the caller has checked for length, as a number.
func NumberIn[T any](bytes []byte) *T { return (*T)(unsafe.Pointer(unsafe.SliceData(bytes))) }
