package json

import (
	"strconv"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

type span struct{ start, end int }

// sources remembers how each primitive was spelled, for a reviver's third argument.
type sources map[place]spelled

// A place is a property of a parsed object. The whole document has no holder.
type place struct {
	holder *goja.Object
	name   unistring.String
}

type spelled struct {
	value goja.Value
	span
}

func (s sources) record(holder *goja.Object, name unistring.String, value goja.Value, at span) {
	if _, isObject := value.(*goja.Object); s != nil && !isObject {
		s[place{holder, name}] = spelled{value, at}
	}
}

// recordMembers takes no names for an array.
func (s sources) recordMembers(holder *goja.Object, names []unistring.String, values []goja.Value, spans []span) {
	for i, value := range values {
		if len(names) > 0 {
			s.record(holder, names[i], value, spans[i])
		} else {
			s.record(holder, unistring.String(strconv.Itoa(i)), value, spans[i])
		}
	}
}

type revival struct {
	realm   *raw.Realm
	text    goja.String
	reviver goja.Value
	sources sources
}

func parseAndRevive(r *raw.Realm, text goja.String, reviver goja.Value) goja.Value {
	v := revival{realm: r, text: text, reviver: reviver, sources: sources{}}
	root := r.NewObject()
	raw.Put(root, "", parse(r, text, v.sources), true, true, true)
	if whole, ok := v.sources[place{}]; ok {
		whole.end = whole.start + raw.NewStringValue(strings.TrimRight(text.Substring(whole.start, whole.end).String(), " \t\r\n")).Length()
		v.sources[place{holder: root}] = whole
	}
	return v.revive(root, raw.ASCII(""))
}

func (v *revival) revive(holder *goja.Object, key goja.Value) goja.Value {
	v.realm.Nest()
	defer v.realm.Unnest()
	value := raw.Defined(raw.GetKey(holder, key, nil))
	context := v.realm.NewObject()
	if object, ok := value.(*goja.Object); !ok {
		if original, ok := v.sources[place{holder, raw.Name(key)}]; ok && original.value.SameAs(value) {
			raw.Put(context, "source", v.text.Substring(original.start, original.end), true, true, true)
		}
	} else if raw.IsArray(object) {
		for i := range raw.LengthOf(object) {
			v.reviveMember(object, raw.ASCII(strconv.FormatInt(i, 10)))
		}
	} else {
		for _, name := range raw.EnumerableNames(object) {
			v.reviveMember(object, name)
		}
	}
	return v.realm.Call(v.reviver, holder, key, value, context)
}

func (v *revival) reviveMember(holder *goja.Object, key goja.Value) {
	if value := v.revive(holder, key); goja.IsUndefined(value) {
		raw.DeleteKey(holder, key, false)
	} else {
		raw.DefineKey(holder, key, goja.PropertyDescriptor{
			Value: value, Writable: goja.FLAG_TRUE, Enumerable: goja.FLAG_TRUE, Configurable: goja.FLAG_TRUE,
		}, false)
	}
}
