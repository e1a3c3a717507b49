package webassembly

// This file lists what a binary imports and exports, of which wazero tells only a part.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"unicode/utf8"

	"github.com/tetratelabs/wazero/api"
)

const (
	customSection    = 0
	typeSection      = 1
	importSection    = 2
	functionSection  = 3
	tableSection     = 4
	memorySection    = 5
	globalSection    = 6
	exportSection    = 7
	startSection     = 8
	dataCountSection = 12
)

type outline struct {
	imports, exports []external
	custom           []namedSection
	// sections are all the others.
	sections   []section
	signatures []signature
	// functionTypes has an index into signatures for each function, imported ones first.
	functionTypes []uint64
	// tableTypes has the type of each table's elements, imported tables first.
	tableTypes []api.ValueType
}

type signature struct{ parameters, results []api.ValueType }

type external struct {
	module, name string
	kind         api.ExternType
	// index counts among those of its kind.
	index uint32
	// description is an import's type, as encoded.
	description []byte
}

type section struct {
	id   byte
	data []byte
}

type namedSection struct {
	name string
	data []byte
}

var errDamaged = errors.New("the module is cut short, or a length in it is wrong")

// outlineOf also refuses a list that is longer than its section, for which
// wazero would allocate first and check later.
func outlineOf(module []byte) (found outline, err error) {
	defer func() {
		if failure := recover(); failure == errDamaged { //nolint:errorlint // a panic's value
			err = errDamaged
		} else if failure != nil {
			panic(failure)
		}
	}()
	if !bytes.HasPrefix(module, []byte(header)) {
		return found, errors.New("expected magic word 00 61 73 6d and version 1")
	}
	for rest := reader(module[len(header):]); len(rest) > 0; {
		id, data := rest.byte(), rest.sized()
		if id == customSection {
			name := data.name()
			found.custom = append(found.custom, namedSection{name, data})
			continue
		}
		found.sections = append(found.sections, section{id, data})
		if id != startSection && id != dataCountSection { // they hold a number, not a list
			found.readList(id, data)
		}
	}
	return found, nil
}

func (o *outline) readList(id byte, list reader) {
	var imported [256]uint32
	for range list.count() {
		switch id {
		case typeSection:
			list.byte() // which says "function"
			o.signatures = append(o.signatures, signature{list.sized(), list.sized()})
		case importSection:
			e := external{module: list.name(), name: list.name(), kind: list.byte()}
			e.index, e.description = imported[e.kind], list
			imported[e.kind]++
			o.readType(e.kind, &list)
			e.description = e.description[:len(e.description)-len(list)]
			o.imports = append(o.imports, e)
		case functionSection:
			o.readType(api.ExternTypeFunc, &list)
		case tableSection:
			o.readType(api.ExternTypeTable, &list)
		case exportSection:
			o.exports = append(o.exports, external{name: list.name(), kind: list.byte(), index: uint32(list.number())})
		default:
			return
		}
	}
	if len(list) > 0 {
		panic(errDamaged)
	}
}

func (o *outline) readType(kind api.ExternType, r *reader) {
	switch first := r.number(); kind {
	case api.ExternTypeFunc:
		o.functionTypes = append(o.functionTypes, first)
	case api.ExternTypeGlobal: // value type, mutability
		r.byte()
	case api.ExternTypeTable: // element type, limits
		o.tableTypes = append(o.tableTypes, api.ValueType(first))
		o.readType(api.ExternTypeMemory, r)
	case api.ExternTypeMemory: // flags, minimum, maximum if the flags say so
		if r.number(); first&1 != 0 {
			r.number()
		}
	}
}

func (o *outline) signatureOf(function uint32) signature {
	return o.signatures[o.functionTypes[function]]
}

type reader []byte

func (r *reader) byte() (first byte) {
	if len(*r) == 0 {
		panic(errDamaged)
	}
	first, *r = (*r)[0], (*r)[1:]
	return first
}

func (r *reader) number() uint64 {
	value, size := binary.Uvarint(*r)
	if size <= 0 || size > binary.MaxVarintLen32 {
		panic(errDamaged)
	}
	*r = (*r)[size:]
	return value
}

// count reads how many things follow, each of at least one byte.
func (r *reader) count() uint64 {
	count := r.number()
	if count > uint64(len(*r)) {
		panic(errDamaged)
	}
	return count
}

func (r *reader) sized() (part reader) {
	size := r.count()
	part, *r = (*r)[:size], (*r)[size:]
	return part
}

func (r *reader) name() string {
	name := r.sized()
	if !utf8.Valid(name) {
		panic(errDamaged)
	}
	return string(name)
}
