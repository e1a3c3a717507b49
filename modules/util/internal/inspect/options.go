package inspect

// The options of util.inspect.

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
)

var optionNames = [...]string{
	"showHidden", "depth", "colors", "customInspect", "showProxy", "maxArrayLength",
	"maxStringLength", "breakLength", "compact", "sorted", "getters", "numericSeparator",
}

func newDefaults(rt *host.Runtime) *goja.Object {
	defaults := rt.VM.NewObject()
	for _, name := range optionNames {
		engine.Set(defaults, name, engine.Bool(name == "customInspect"))
	}
	for name, value := range map[string]int{"depth": 2, "maxArrayLength": 100, "maxStringLength": 10000, "breakLength": 80, "compact": 3} {
		engine.Set(defaults, name, engine.Int(value))
	}
	rt.CallMethod(rt.VM.Get("Object").ToObject(rt.VM), "seal", defaults)
	return defaults
}

// settings are the options as the script gave them, which custom inspectors see.
type settings struct {
	values  [len(optionNames)]goja.Value
	stylize goja.Value
	// foreign is the script's options object, when it has keys of its own.
	foreign *goja.Object
}

func (in *Inspector) defaultSettings() settings {
	var s settings
	for i, name := range optionNames {
		s.values[i] = engine.Get(in.defaults, name)
	}
	return s
}

func (s *settings) get(name string) goja.Value { return s.values[slices.Index(optionNames[:], name)] }

func (s *settings) set(name string, value goja.Value) {
	s.values[slices.Index(optionNames[:], name)] = value
}

func (s *settings) merge(given goja.Value) {
	object, ok := given.(*goja.Object)
	if !ok {
		return
	}
	for _, key := range object.Keys() {
		switch {
		case slices.Contains(optionNames[:], key):
			s.set(key, engine.Get(object, key))
		case key == "stylize":
			s.stylize = engine.Get(object, key)
		default:
			s.foreign = object
		}
	}
}

// options are settings in the form that printing needs.
type options struct {
	given settings

	showHidden, colors, customInspect, showProxy, numericSeparator bool
	depth, breakLength                                             float64
	maxItems, maxCharacters                                        int
	// compact is how many inner levels may share a line; zero means none.
	compact float64
	// packed is `compact: true`, the layout of early versions of Node.
	packed bool
}

func (s *settings) parse() options {
	o := options{
		given:            *s,
		showHidden:       s.get("showHidden").ToBoolean(),
		colors:           s.get("colors").ToBoolean(),
		customInspect:    s.get("customInspect").ToBoolean(),
		showProxy:        s.get("showProxy").ToBoolean(),
		numericSeparator: s.get("numericSeparator").ToBoolean(),
		depth:            limitOf(s.get("depth")),
		breakLength:      s.get("breakLength").ToFloat(),
		maxItems:         countOf(s.get("maxArrayLength")),
		maxCharacters:    countOf(s.get("maxStringLength")),
		packed:           s.get("compact").StrictEquals(engine.Bool(true)),
	}
	if compact := s.get("compact"); goja.IsNumber(compact) && compact.ToFloat() >= 1 {
		o.compact = compact.ToFloat()
	}
	return o
}

func limitOf(v goja.Value) float64 {
	if engine.IsNullish(v) || math.IsNaN(v.ToFloat()) {
		return math.Inf(1)
	}
	return v.ToFloat()
}

func countOf(v goja.Value) int { return int(min(max(limitOf(v), 0), math.MaxInt32)) }
