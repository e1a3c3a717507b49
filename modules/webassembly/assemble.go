package webassembly

// This file writes the binaries that link JavaScript's values into wazero, which
// knows only of modules.

import (
	"encoding/binary"
	"slices"
	"strconv"
)

const (
	header = "\x00asm\x01\x00\x00\x00"
	// importsName is the module from which every normalized binary imports.
	importsName = "imports"
)

func number(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func sized[T string | []byte](data T) []byte { return append(number(len(data)), data...) }

func list(items ...[]byte) []byte { return append(number(len(items)), slices.Concat(items...)...) }

func assemble(sections ...section) []byte {
	module := []byte(header)
	for _, s := range sections {
		module = append(append(append(module, s.id), number(len(s.data))...), s.data...)
	}
	return module
}

func (e external) asImport(module, name string) []byte {
	return slices.Concat(sized(module), sized(name), []byte{e.kind}, e.description)
}

func (e external) asExport(name string) []byte {
	return slices.Concat(sized(name), []byte{e.kind}, number(int(e.index)))
}

// normalized names each import by its position, since names may repeat or be empty.
// It drops custom sections, some valid ones of which wazero refuses.
func (o *outline) normalized() []byte {
	var imports [][]byte
	for at, e := range o.imports {
		imports = append(imports, e.asImport(importsName, strconv.Itoa(at)))
	}
	sections := slices.Clone(o.sections)
	for at, s := range sections {
		if s.id == importSection {
			sections[at].data = list(imports...)
		}
	}
	return assemble(sections...)
}

// linker is the module that a normalized binary imports from. It takes each
// import from the module and under the name that source gives.
func (o *outline) linker(source func(at int) (module, name string)) []byte {
	var imports, exports [][]byte
	for at, e := range o.imports {
		imports, exports = append(imports, e.asImport(source(at))), append(exports, e.asExport(strconv.Itoa(at)))
	}
	types := slices.DeleteFunc(slices.Clone(o.sections), func(s section) bool { return s.id != typeSection })
	return assemble(append(types, section{importSection, list(imports...)}, section{exportSection, list(exports...)})...)
}

// holder is a module that defines one memory, table or global, and exports it as "".
func holder(id, kind byte, definition []byte) []byte {
	return assemble(section{id, list(definition)}, section{exportSection, list(external{kind: kind}.asExport(""))})
}

// limits encodes a size and a maximum, which is negative for none.
func limits(size, maximum int64) []byte {
	if maximum < 0 {
		return append([]byte{0}, number(int(size))...)
	}
	return slices.Concat([]byte{1}, number(int(size)), number(int(maximum)))
}

// importer is a module that only imports one function.
func importer(s signature) []byte {
	const functionType = 0x60
	return assemble(
		section{typeSection, list(slices.Concat([]byte{functionType}, sized(s.parameters), sized(s.results)))},
		section{importSection, list(external{description: number(0)}.asImport("", ""))},
	)
}
