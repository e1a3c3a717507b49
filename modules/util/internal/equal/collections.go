package equal

// Compares Maps and Sets.

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

type entry struct{ key, value goja.Value }

// An identity is a Go map key for a JavaScript map key.
type identity struct {
	object *goja.Object
	symbol *goja.Symbol
	// text is a primitive's. The flags tell 1 from '1' and 1n.
	text               string
	isString, isBigInt bool
}

func identityOf(key goja.Value) identity {
	switch key := key.(type) {
	case *goja.Object:
		return identity{object: key}
	case *goja.Symbol:
		return identity{symbol: key}
	}
	return identity{text: key.String(), isString: goja.IsString(key), isBigInt: goja.IsBigInt(key)}
}

// collections pairs entries off by key, and searches only for those that remain.
func (c *comparison) collections(a, e *goja.Object, hasValues bool) bool {
	if have, want := engine.CollectionSize(a), engine.CollectionSize(e); have < want || have > want && c.mode != Partial {
		return false
	}
	unpaired := map[identity]entry{}
	for key, value := range engine.CollectionEntries(a) {
		unpaired[identityOf(key)] = entry{key, value}
	}
	matches := func(have, want entry) bool {
		return c.values(have.key, want.key) && (!hasValues || c.values(have.value, want.value))
	}
	var wanted, candidates []entry
	for key, value := range engine.CollectionEntries(e) {
		id, want := identityOf(key), entry{key, value}
		switch have, ok := unpaired[id]; {
		case ok && matches(have, want):
			delete(unpaired, id)
		case id.object == nil && c.mode != Loose:
			return false
		default:
			wanted = append(wanted, want)
		}
	}
	for key := range engine.CollectionEntries(a) {
		if have, ok := unpaired[identityOf(key)]; ok {
			candidates = append(candidates, have)
		}
	}
	for _, want := range wanted {
		at := slices.IndexFunc(candidates, func(have entry) bool { return matches(have, want) })
		if at < 0 {
			return false
		}
		copy(candidates[1:], candidates[:at]) // costs no more than the search did
		candidates = candidates[1:]
	}
	return true
}
