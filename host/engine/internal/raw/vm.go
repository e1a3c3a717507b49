package raw

import (
	"unsafe"

	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// Program is goja.Program: the code of one function.
type Program struct {
	Code     []Interface
	FuncName unistring.String
	Src      *file.File
	SrcMap   []SourcePosition
}

// SourcePosition is srcMapItem: the code from PC on comes from the byte at SrcPos.
type SourcePosition struct{ PC, SrcPos int }

var _ unsafe.Pointer
