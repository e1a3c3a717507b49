package engine

import (
	"github.com/dop251/goja/file"

	"minijs/host/engine/internal/stack"
)

// ShiftedFile is a file for a syntax tree. Stacks add the offsets to its lines, and to the columns of its first line.
func ShiftedFile(name, text string, lines, columns int32) *file.File {
	return stack.ShiftedFile(name, text, lines, columns)
}
