package inspect

// Picks and labels an object's properties.

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// inheritedLevels is how many prototypes showHidden looks at.
const inheritedLevels = 3

func hasOwn(object *goja.Object, name string) bool {
	_, ok := engine.OwnProperty(object, engine.String(name))
	return ok
}

func (p *printer) visibleKeys(object *goja.Object) []goja.Value {
	keys := engine.OwnKeys(object)
	if engine.KindOf(object) == engine.KindModuleNamespace && !p.showHidden {
		return slices.DeleteFunc(keys, isSymbol) // looking closer throws for an export that is not set yet
	}
	// goja lists a function's prototype first, and V8 after its length and name.
	if engine.IsCallable(object) && len(keys) > 2 && keys[0].String() == "prototype" && keys[2].String() == "name" {
		keys[0], keys[1], keys[2] = keys[1], keys[2], keys[0]
	}
	return p.onlyVisible(object, keys)
}

func (p *printer) onlyVisible(object *goja.Object, keys []goja.Value) []goja.Value {
	if p.showHidden {
		return keys
	}
	return slices.DeleteFunc(keys, func(key goja.Value) bool {
		property, _ := engine.OwnProperty(object, key)
		return !property.Enumerable
	})
}

// inheritedProperties renders, for showHidden, what a script's own classes add
// to an object other than methods.
func (p *printer) inheritedProperties(object *goja.Object) (parts []string) {
	if !p.showHidden || p.tooDeep() || engine.KindOf(object) == engine.KindModuleNamespace {
		return nil
	}
	p.ancestors = append(p.ancestors, object)
	defer func() { p.ancestors = p.ancestors[:len(p.ancestors)-1] }()
	chain := []*goja.Object{object}
	for link := object.Prototype(); link != nil && len(chain) <= inheritedLevels && !isStandardPrototype(link); link = link.Prototype() {
		for _, key := range engine.OwnKeys(link) {
			shadowed := slices.ContainsFunc(chain, func(nearer *goja.Object) bool {
				_, ok := engine.OwnProperty(nearer, key)
				return ok
			})
			property, _ := engine.OwnProperty(link, key)
			if shadowed || key.SameAs(engine.String("constructor")) || property.Value != nil && engine.IsCallable(property.Value) {
				continue
			}
			part := p.property(object, key, property, false)
			if p.colors {
				part = "\x1b[2m" + part + "\x1b[22m"
			}
			parts = append(parts, part)
		}
		chain = append(chain, link)
	}
	return parts
}

func (p *printer) ownProperty(object *goja.Object, key goja.Value, inList bool) string {
	property, ok := engine.OwnProperty(object, key)
	if !ok { // a getter has deleted it meanwhile
		property.Enumerable = true
	}
	return p.property(object, key, property, inList)
}

func (p *printer) property(receiver *goja.Object, key goja.Value, property engine.Property, inList bool) string {
	indent, gap := 2, " "
	if p.packed && !inList {
		indent = 3
	}
	content := p.content(receiver, property, indent)
	if indent == 3 && property.Value != nil && float64(p.width(p.blocks.expand(content))) > p.breakLength {
		gap = p.newline() + "   "
	}
	return p.label(key, property.Enumerable) + ":" + gap + content
}

func (p *printer) label(key goja.Value, enumerable bool) string {
	var label string
	switch name := key.String(); {
	case isSymbol(key):
		label = p.style(escape(engine.String(stringOf(key)).(goja.String), '\''), "symbol")
	case name == "__proto__":
		label = "['__proto__']"
	case isIdentifier(name):
		label = p.style(name, "name")
	default:
		label = p.style(quote(key.ToString().(goja.String)), "string")
	}
	if !enumerable {
		return "[" + label + "]"
	}
	return label
}

func isIdentifier(name string) bool {
	const digits = "0123456789"
	return name != "" && !strings.Contains(digits, name[:1]) &&
		strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"+digits) == ""
}

func (p *printer) content(receiver *goja.Object, property engine.Property, indent int) string {
	switch {
	case property.Getter != nil && property.Setter != nil:
		return p.getter(receiver, property.Getter, "Getter/Setter", "set")
	case property.Getter != nil:
		return p.getter(receiver, property.Getter, "Getter", "get")
	case property.Setter != nil:
		return p.style("[Setter]", "special")
	}
	return p.indented(engine.OrUndefined(property.Value), indent)
}

// getter calls the getter when the getters option is true or equals mode.
func (p *printer) getter(receiver, getter *goja.Object, label, mode string) string {
	if wanted := p.given.get("getters"); !wanted.SameAs(engine.Bool(true)) && !wanted.SameAs(engine.String(mode)) {
		return p.style("["+label+"]", "special")
	}
	var result goja.Value
	var content string
	thrown := p.rt.Try(func() {
		result = p.rt.Call(getter, receiver)
		content = p.indented(result, 2)
	})
	if thrown != nil {
		content = "<Inspection threw (" + p.indented(thrown.Value(), 2) + ")>"
	} else if _, isObject := result.(*goja.Object); isObject {
		return p.style("["+label+"]", "special") + " " + content
	}
	return p.style("["+label+":", "special") + " " + content + p.style("]", "special")
}
