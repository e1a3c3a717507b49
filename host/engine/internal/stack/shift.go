package stack

import "github.com/dop251/goja/file"

// goja never reads the base of a file that it has compiled, so the base carries the file's offsets. It is 1 for none.

// ShiftedFile makes a file whose positions are reported so many lines later, and on its first line so many columns.
func ShiftedFile(name, text string, lines, columns int32) *file.File {
	return file.NewFile(name, text, int(int64(lines)<<32|int64(uint32(columns)))^1)
}

func shifted(in *file.File, position file.Position) file.Position {
	offsets := int64(in.Base() ^ 1)
	if position.Line == 1 {
		position.Column += int(int32(offsets))
	}
	position.Line += int(offsets >> 32)
	return position
}
