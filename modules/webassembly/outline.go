package webassembly

// This file lists what a binary imports and exports, of which wazero tells only a part.

import (
	"encoding/binary"

	"github.com/tetratelabs/wazero/api"
)

const (
	headerSize    = 8
	customSection = 0
	typeSection   = 1
	importSection = 2
	exportSection = 7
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

// outlineOf reads a binary that wazero has found valid.
func outlineOf(module []byte) (found outline) {
	for rest := reader(module[headerSize:]); len(rest) > 0; {
		switch id, section := rest.number(), rest.sized(); id {
		case customSection:
			name := string(section.sized())
			found.custom = append(found.custom, namedSection{name, section})
		case typeSection:
			for range section.number() {
				section.number() // which says "function"
				found.signatures = append(found.signatures, signature{section.sized(), section.sized()})
			}
		case importSection:
			for range section.number() {
				e := external{module: string(section.sized()), name: string(section.sized()), kind: api.ExternType(section.number())}
				section.skipType(e.kind)
				found.imports = append(found.imports, e)
			}
		case exportSection:
			for range section.number() {
				e := external{name: string(section.sized()), kind: api.ExternType(section.number()), index: uint32(section.number())}
				found.exports = append(found.exports, e)
			}
		}
	}
	return found
}

type reader []byte

func (r *reader) number() uint64 {
	value, size := binary.Uvarint(*r)
	*r = (*r)[size:]
	return value
}

func (r *reader) sized() (part reader) {
	size := r.number()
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
