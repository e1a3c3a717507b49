// Long pieces of UTF-16 text that share the memory of the whole.
//
// goja copies each piece, because its UTF-16 strings start with a marker. A view
// is a rope of an unmarked piece and nothing. goja does not read the markers of
// a rope's parts, and makes a proper copy as soon as it needs the text.

package raw

import (
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"

	"github.com/dop251/goja"

	"minijs/host/shortcuts"
)

// shortestView is the length below which a copy is cheaper.
const shortestView = 256

// wholeRope is all of concatString.
type wholeRope struct {
	Rope
	mu sync.Mutex
}

type view struct {
	wholeRope
	// unmarked is the memory behind Left: any one unit, then the text.
	unmarked []uint16
	// lastWide is the position of the last unit outside ASCII. goja needs there to be one.
	lastWide int
}

var (
	wideTable = Split(NewStringValue("é")).Table
	// viewEnd is the empty string whose address tells a view from other ropes.
	viewEnd string
)

// viewParts returns the fields of a view that goja has not yet copied, or else nil.
func viewParts(v goja.Value) (unmarked []uint16, lastWide int) {
	rope, ok := AsRope(v)
	if !ok || rope.Length < shortestView {
		return nil, 0
	}
	whole := (*wholeRope)(unsafe.Pointer(rope))
	whole.mu.Lock()
	defer whole.mu.Unlock()
	if (*Interface)(unsafe.Pointer(&rope.Right)).Data != unsafe.Pointer(&viewEnd) {
		return nil, 0
	}
	found := (*view)(unsafe.Pointer(rope))
	return found.unmarked, found.lastWide
}

// IsView reports whether v is a string that most of goja's methods would copy.
func IsView(v goja.Value) bool {
	unmarked, _ := viewParts(v)
	return unmarked != nil
}

// ForReading returns v, or for a view a stand-in that is good only for its length,
// for searches and for copying parts from. No script may see it.
func ForReading(v goja.Value) goja.Value {
	if unmarked, _ := viewParts(v); unmarked != nil {
		return Join(Interface{Table: wideTable, Data: unsafe.Pointer(new(unmarked))})
	}
	return v
}

// Substring is s.Substring, without copying a long piece.
func Substring(s goja.String, start, end int) goja.String {
	if end-start < shortestView || !shortcuts.On() {
		return Detached(ForReading(s).(goja.String).Substring(start, end), s.Length())
	}
	unmarked, lastWide := viewParts(s)
	if unmarked == nil {
		unmarked, lastWide = Name(s).AsUtf16(), end
	}
	if unmarked == nil {
		return s.Substring(start, end)
	}
	unmarked = unmarked[start : end+1]
	for lastWide = min(lastWide, end-1) - start; lastWide >= 0; lastWide-- {
		if unmarked[1+lastWide] >= utf8.RuneSelf {
			return newView(unmarked, lastWide)
		}
	}
	return ForReading(s).(goja.String).Substring(start, end)
}

// Detached copies a piece of ASCII text that would keep a far longer one alive.
func Detached(piece goja.String, wholeLength int) goja.String {
	// V8 copies every piece that is shorter than tiny.
	const tiny, short, long = 13, 64, 1024
	length := piece.Length()
	if isSliver := length < tiny && wholeLength > short || length <= short && wholeLength >= long; !isSliver || ValueType(piece) != TypeASCII {
		return piece
	}
	return ASCII(strings.Clone(piece.String()))
}

func newView(unmarked []uint16, lastWide int) goja.String {
	v := &view{unmarked: unmarked, lastWide: lastWide}
	v.Left = Join(Interface{Table: wideTable, Data: unsafe.Pointer(&v.unmarked)}).(goja.String)
	v.Right = Join(Interface{Table: Split(ASCII("")).Table, Data: unsafe.Pointer(&viewEnd)}).(goja.String)
	v.Length = len(unmarked) - 1
	return Join(Interface{Table: ropeTable, Data: unsafe.Pointer(v)}).(goja.String)
}
