package inspect

// Walks a value.

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

const (
	// maxNesting stands in for the stack overflow that stops Node.
	maxNesting = 1500
	// outputBudget is how much one level may print before the rest is abridged.
	outputBudget = 1 << 27
)

// A printer is one call of inspect.
type printer struct {
	*Inspector
	options

	level  int // how deep in the value
	indent int
	// lastOpened is the level inside the object that was most recently opened.
	lastOpened int
	// unfolded keeps even short objects off a single line.
	unfolded bool
	// calls counts the recursion of value, including that which opens no object.
	calls     int
	ancestors []*goja.Object
	// cycles holds the targets of [Circular *n], in order.
	cycles []*goja.Object
	spent  map[int]int // bytes printed, by indent
	blocks blocks
}

func (p *printer) value(v goja.Value) string {
	receiver, ok := v.(*goja.Object)
	if !ok {
		return p.primitive(v)
	}
	if p.calls++; p.calls > 2*maxNesting {
		panic(p.rt.NewError(engine.RangeError, "Maximum call stack size exceeded"))
	}
	defer func() { p.calls-- }()

	object := receiver
	if target, handler, isProxy := engine.ProxyParts(object); isProxy && target != nil && p.showProxy {
		return p.proxy(target, handler)
	}
	if object = unproxied(object); object == nil {
		return p.style("<Revoked Proxy>", "special")
	}
	if custom, ok := p.customized(object, receiver); ok {
		return custom
	}
	if slices.Contains(p.ancestors, object) {
		if !slices.Contains(p.cycles, object) {
			p.cycles = append(p.cycles, object)
		}
		return p.style(fmt.Sprintf("[Circular *%d]", slices.Index(p.cycles, object)+1), "special")
	}
	return p.object(object)
}

// unproxied returns what stands behind any proxies, or nil for a revoked one.
func unproxied(object *goja.Object) *goja.Object {
	for object != nil {
		target, _, isProxy := engine.ProxyParts(object)
		if !isProxy {
			break
		}
		object = target
	}
	return object
}

// indented renders a value that sits further in than its container.
func (p *printer) indented(v goja.Value, by int) string {
	p.indent += by
	defer func() { p.indent -= by }()
	return p.value(v)
}

// inFull renders a value to any depth and one part to a line, as Node does with a
// function's name that is not a string.
func (p *printer) inFull(v goja.Value) string {
	defer func(depth float64, unfolded bool) { p.depth, p.unfolded = depth, unfolded }(p.depth, p.unfolded)
	p.depth, p.unfolded = math.Inf(1), true
	return p.blocks.expand(p.value(v))
}

func (p *printer) tooDeep() bool { return float64(p.level) > p.depth }

func (p *printer) newline() string { return "\n" + strings.Repeat(" ", p.indent) }

func (p *printer) reindent(s string) string { return strings.ReplaceAll(s, "\n", p.newline()) }

func (p *printer) proxy(target, handler *goja.Object) string {
	if p.tooDeep() {
		return p.style("Proxy [Array]", "special")
	}
	p.level++
	defer func() { p.level-- }()
	return p.layOut(&shape{open: "Proxy [", close: "]"}, []string{p.indented(target, 2), p.indented(handler, 2)})
}

func (p *printer) object(object *goja.Object) string {
	id := p.identify(object)
	inherited := p.inheritedProperties(object)
	s := p.shapeOf(object, id)
	bare := s.items == nil && len(s.keys) == 0 && len(inherited) == 0
	switch {
	case bare && s.heading != "", s.style == "regexp" && p.tooDeep():
		return p.style(s.heading, s.style)
	case bare:
		return s.open + s.close
	case p.tooDeep():
		return p.style(id.abridged(), "special")
	case len(p.ancestors) >= maxNesting:
		return p.style("["+id.title()+": Inspection interrupted prematurely. Maximum call stack size exceeded.]", "special")
	}

	p.level++
	p.lastOpened = p.level
	p.ancestors = append(p.ancestors, object)
	defer func() { p.level, p.ancestors = p.level-1, p.ancestors[:len(p.ancestors)-1] }()

	var parts []string
	setAsideBefore := p.blocks.size
	if s.items != nil {
		parts = s.items()
	}
	for _, key := range s.keys {
		parts = append(parts, p.ownProperty(object, key, s.list != nil))
	}
	parts = append(parts, inherited...)
	if s.list == nil {
		p.sort(parts)
	} else {
		p.sort(parts[len(parts)-len(s.keys):])
	}
	if at := slices.Index(p.cycles, object); at >= 0 {
		s.mark(p.style(fmt.Sprintf("<ref *%d>", at+1), "special"), p.packed)
	}
	printed := p.layOut(&s, parts)
	p.charge(len(printed) + p.blocks.size - setAsideBefore)
	if p.given.get("sorted").ToBoolean() {
		return printed // sorting compares the text itself
	}
	return p.blocks.setAside(printed)
}

func (p *printer) sort(parts []string) {
	sorted := p.given.get("sorted")
	if engine.IsCallable(sorted) {
		slices.SortStableFunc(parts, func(a, b string) int {
			if p.rt.Call(sorted, nil, engine.String(a), engine.String(b)).ToFloat() < 0 {
				return -1
			}
			return 0
		})
	} else if sorted.ToBoolean() {
		slices.Sort(parts)
	}
}

// charge keeps values that share their parts many times over from printing forever.
func (p *printer) charge(bytes int) {
	if p.spent == nil {
		p.spent = map[int]int{}
	}
	if p.spent[p.indent] += bytes; p.spent[p.indent] > outputBudget {
		p.depth = -1
	}
}

// style marks s as one of the kinds in inspect.styles.
func (p *printer) style(s, kind string) string {
	switch {
	case kind == "":
		return s
	case p.colors:
		color := engine.Get(engine.Get(p.Function, "styles").ToObject(p.rt.VM), kind)
		if codes, ok := engine.Get(p.Function, "colors").ToObject(p.rt.VM).Get(color.String()).(*goja.Object); ok {
			return "\x1b[" + engine.Get(codes, "0").String() + "m" + s + "\x1b[" + engine.Get(codes, "1").String() + "m"
		}
	case p.given.stylize != nil:
		return p.rt.Call(p.given.stylize, nil, engine.String(s), engine.String(kind)).String()
	}
	return s
}
