// Language tags.

package intl

import (
	"errors"

	"github.com/dop251/goja"
	"golang.org/x/text/language"

	"minijs/host/engine/internal/raw"
)

func tagOf(v goja.Value) language.Tag { return language.Make(v.String()) }

// parseTag(text) replaces deprecated subtags. It returns a tag that is well
// formed but not registered as it is, and undefined for one that is neither.
func (in *intl) parseTag(call goja.FunctionCall) goja.Value {
	tag, err := language.Deprecated.Parse(call.Argument(0).String())
	if _, unknown := errors.AsType[language.ValueError](err); unknown {
		return call.Argument(0)
	} else if err != nil {
		return goja.Undefined()
	}
	return raw.NewStringValue(tag.String())
}

// likelyTag(tag) returns [language, script, region], guessing what the tag leaves out.
func (in *intl) likelyTag(call goja.FunctionCall) goja.Value {
	tag := tagOf(call.Argument(0))
	base, _ := tag.Base()
	script, _ := tag.Script()
	region, _ := tag.Region()
	return in.Array(raw.ASCII(base.String()), raw.ASCII(script.String()), raw.ASCII(region.String()))
}
