package regexps

import (
	"github.com/dlclark/regexp2/v2"
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

// A match holds the start and end of each group, or -1 for one that took no part.
type match []int

func (m match) groups() int { return len(m) / 2 }

func (m match) capture(text goja.String, group int) goja.Value {
	if group >= m.groups() || m[2*group] < 0 {
		return goja.Undefined()
	}
	return raw.Substring(text, m[2*group], m[2*group+1])
}

// captureOrEmpty is capture as a replacement sees it.
func (m match) captureOrEmpty(text goja.String, group int) goja.String {
	if captured, ok := m.capture(text, group).(goja.String); ok {
		return captured
	}
	return raw.ASCII("")
}

func (m match) bounds(c *class, group int) goja.Value {
	if m[2*group] < 0 {
		return goja.Undefined()
	}
	return c.Array(raw.Int(m[2*group]), raw.Int(m[2*group+1]))
}

// find appends to found the first match from start on, or all of them.
func (c *class) find(found []int, p *Pattern, text goja.String, start int, all bool) []int {
	matcher, err := p.compiled()
	if err != nil {
		panic(c.SyntaxError("%s", err))
	}
	subject, before := c.subjects.of(text, p.Unicode), len(found)
	for at := subject.runeAt(start); at <= len(subject.runes); {
		matched := false
		record := func(view regexp2.MatchView) bool {
			for group := range len(p.Names) + 1 {
				if from, length, ok := view.GroupRange(group); ok {
					found = append(found, subject.unitAt(from), subject.unitAt(from+length))
				} else {
					found = append(found, -1, -1)
				}
			}
			from, length, _ := view.GroupRange(0)
			at, matched = from+max(length, 1), true
			return false
		}
		match := func(matcher *regexp2.Regexp) error { return matcher.FindRunesMatches(subject.runes, at, record) }
		if match(matcher) != nil && c.matchWatched(p, match) != nil {
			panic(c.StackOverflow())
		}
		if !matched || !all {
			break
		}
	}
	if len(found) > before {
		c.last.remember(text, found[len(found)-2*(len(p.Names)+1):])
	}
	return found
}

// run is the language's RegExpBuiltinExec, up to making the result. The match,
// empty if there is none, is valid until the next one.
func (c *class) run(object *raw.RegExp, text goja.String) (*Pattern, match) {
	start := max(raw.AsProperty(object.Values["lastIndex"]).Value.ToInteger(), 0)
	p := c.patternOf(object)
	advances := p.Global || p.Sticky
	if !advances {
		start = 0
	}
	c.scratch = c.scratch[:0]
	if start <= int64(text.Length()) {
		c.scratch = c.find(c.scratch, p, text, int(start), false)
	}
	if advances && len(c.scratch) > 0 {
		setLastIndex(object, c.scratch[1])
	} else if advances {
		setLastIndex(object, 0)
	}
	return p, c.scratch
}

func setLastIndex(object *raw.RegExp, index int) {
	if property := raw.AsProperty(object.Values["lastIndex"]); property.Writable {
		property.Value = raw.Int(index)
	} else {
		raw.SetKey(object.Val, raw.ASCII("lastIndex"), raw.Int(index), true) // throws
	}
}

func (c *class) exec(object *raw.RegExp, text goja.String) goja.Value {
	p, m := c.run(object, text)
	if len(m) == 0 {
		return goja.Null()
	}
	captures := make([]goja.Value, m.groups())
	for group := range captures {
		captures[group] = m.capture(text, group)
	}
	result := c.Array(captures...)
	addFields(result, []unistring.String{"index", "input", "groups"}, raw.Int(m[0]), text, c.named(p, captures))
	if p.hasIndices {
		bounds := make([]goja.Value, m.groups())
		for group := range bounds {
			bounds[group] = m.bounds(c, group)
		}
		indices := c.Array(bounds...)
		addFields(indices, []unistring.String{"groups"}, c.named(p, bounds))
		addFields(result, []unistring.String{"indices"}, indices)
	}
	return result
}

func addFields(object *goja.Object, names []unistring.String, values ...goja.Value) {
	base := raw.As[raw.Base](object)
	base.PropNames = append(base.PropNames, names...)
	for i, name := range names {
		base.Values[name] = values[i]
	}
}

// named makes a `groups` object from a value for each group.
func (c *class) named(p *Pattern, values []goja.Value) goja.Value {
	if !p.hasNames {
		return goja.Undefined()
	}
	groups := c.CreateObject(nil)
	for i, name := range p.Names {
		key := unistring.NewFromString(name)
		if name != "" && (!goja.IsUndefined(values[i+1]) || raw.OwnNamed(groups, key) == nil) {
			raw.Put(groups, key, values[i+1], true, true, true)
		}
	}
	return groups
}
