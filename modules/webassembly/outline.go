package webassembly

// This file lists what a binary imports and exports, of which wazero tells only a part.

import (
	"encoding/binary"
	"errors"

	"github.com/tetratelabs/wazero/api"
)

const (
	headerSize       = 8
	customSection    = 0
	typeSection      = 1
	importSection    = 2
	exportSection    = 7
	startSection     = 8
	dataCountSection = 12
)

type outline struct {
	imports, exports []external
	custom           []namedSection
	signatures       []signature
}

type signature struct{ parameters, results []api.ValueType }

type external struct {
	module, name string
	kind         api.ExternType
	// index is an export's, among those of its kind.
	index uint32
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
	for rest := reader(module[min(headerSize, len(module)):]); len(rest) > 0; {
		switch id, section := rest.number(), rest.sized(); id {
		case customSection:
			name := string(section.sized())
			found.custom = append(found.custom, namedSection{name, section})
		case typeSection:
			for range section.count() {
				section.number() // which says "function"
				found.signatures = append(found.signatures, signature{section.sized(), section.sized()})
			}
		case importSection:
			for range section.count() {
				e := external{module: string(section.sized()), name: string(section.sized()), kind: api.ExternType(section.number())}
				section.skipType(e.kind)
				found.imports = append(found.imports, e)
			}
		case exportSection:
			for range section.count() {
				e := external{name: string(section.sized()), kind: api.ExternType(section.number()), index: uint32(section.number())}
				found.exports = append(found.exports, e)
			}
		case startSection, dataCountSection: // they hold a number, not a list
		default:
			section.count()
		}
	}
	return found, nil
}

type reader []byte

func (r *reader) number() uint64 {
	value, size := binary.Uvarint(*r)
	if size <= 0 {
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

func (r *reader) skipType(kind api.ExternType) {
	switch first := r.number(); kind {
	case api.ExternTypeGlobal: // value type, mutability
		r.number()
	case api.ExternTypeTable: // element type, limits
		r.skipType(api.ExternTypeMemory)
	case api.ExternTypeMemory: // flags, minimum, maximum if the flags say so
		if r.number(); first&1 != 0 {
			r.number()
		}
	}
}
