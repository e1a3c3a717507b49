// goja's for-in loop skips the keys of a Proxy that is a prototype.

package patch

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

type enumerateProxies struct{ fallback }

func (e *enumerateProxies) Exec(m *raw.Machine) {
	object, _ := m.Operand(0).(*goja.Object)
	if !raw.ChainHasProxy(object) {
		e.original.Exec(m)
		return
	}
	keys := chainKeys(m, object)
	var next raw.NextKey
	next = func() (raw.Key, raw.NextKey) {
		for len(keys) > 0 {
			key := keys[0]
			if keys = keys[1:]; isStillListed(object, key) {
				return raw.Key{Name: key}, next
			}
		}
		return raw.Key{}, nil
	}
	m.Stack[m.SP-1] = goja.Undefined() // an empty loop, to take over
	e.original.Exec(m)
	m.InnermostLoop().F = next
}

// maxChain ends the walk along proxies that are their own prototypes.
const maxChain = 100_000

// chainKeys lists the names of an object and its prototypes, which for V8 end with the first proxy,
// unless the object is one itself. A proxy is asked later whether they are enumerable.
func chainKeys(m *raw.Machine, object *goja.Object) (keys []goja.Value) {
	seen, endsAtProxy := map[unistring.String]bool{}, raw.TypeOf(object) != raw.TypeProxy
	for links := 0; object != nil; object, links = object.Prototype(), links+1 {
		if links == maxChain {
			panic(rangeError(m, "Maximum call stack size exceeded"))
		}
		for _, key := range raw.Keys(object) {
			if !goja.IsString(key) || seen[raw.Name(key)] {
				continue
			}
			if seen[raw.Name(key)] = true; raw.TypeOf(object) == raw.TypeProxy || isEnumerable(raw.Own(object, key)) {
				keys = append(keys, key)
			}
		}
		if endsAtProxy && raw.TypeOf(object) == raw.TypeProxy {
			object.Prototype() // its trap is still called
			break
		}
	}
	return keys
}

func isEnumerable(stored goja.Value) bool {
	return stored != nil && (raw.AsProperty(stored) == nil || raw.AsProperty(stored).Enumerable)
}

func isStillListed(object *goja.Object, key goja.Value) bool {
	for links := 0; object != nil && links < maxChain; object, links = object.Prototype(), links+1 {
		if stored := raw.Own(object, key); stored != nil {
			return raw.TypeOf(object) != raw.TypeProxy || isEnumerable(stored)
		}
	}
	return false
}
