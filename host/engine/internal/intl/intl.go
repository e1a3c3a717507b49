// Package intl provides Intl and the toLocaleString methods. Options and
// patterns are JavaScript; Unicode data comes from libraries, through Go.
package intl

import (
	"compress/gzip"
	"embed"
	"io"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

//go:embed *.js date_locales/*.json.gz
var files embed.FS

type intl struct {
	*raw.Realm
	scripts raw.Scripts
	warn    func(message string)
}

// Install adds Intl to a realm. Nothing is compiled until a script uses it.
func Install(r *raw.Realm, warn func(message string)) {
	in := &intl{Realm: r, warn: warn}
	in.scripts = raw.Scripts{Realm: r, Files: files, Bind: in.bind}
	r.AddGlobal("Intl", func() *goja.Object { return in.scripts.Export("index.js", "Intl") })

	in.delegate(r.PrototypeOf("Number"), "toLocaleString", "number_format.js", "localizeNumber")
	in.delegate(r.PrototypeOf("BigInt"), "toLocaleString", "number_format.js", "localizeBigInt")
	r.MendGlobal("Date", func(class *goja.Object) {
		for _, name := range [...]string{"toLocaleString", "toLocaleDateString", "toLocaleTimeString"} {
			in.delegate(raw.GetNamed(class, "prototype").(*goja.Object), unistring.String(name), "date_time_format.js", name)
		}
	})
	in.mendStrings()
	in.mendList(r.PrototypeOf("Array"))
	in.mendList(r.PrototypeOf("Uint8Array").Prototype())
}

// mendList passes the locale and options on to the elements, which goja does not.
func (in *intl) mendList(prototype *goja.Object) {
	in.Wrap(prototype, "toLocaleString", func(call goja.FunctionCall, original raw.Native) goja.Value {
		in.Nest()
		defer in.Unnest()
		if len(call.Arguments) == 0 {
			return original(call)
		}
		return in.Call(in.scripts.Export("index.js", "localizeList"), call.This, call.Arguments...)
	})
}

func (in *intl) delegate(prototype *goja.Object, method unistring.String, file, export string) {
	in.Wrap(prototype, method, func(call goja.FunctionCall, _ raw.Native) goja.Value {
		return in.Call(in.scripts.Export(file, export), call.This, call.Arguments...)
	})
}

func (in *intl) mendStrings() {
	prototype := in.PrototypeOf("String")
	for _, name := range [...]string{"localeCompare", "toLocaleLowerCase", "toLocaleUpperCase"} {
		in.Wrap(prototype, unistring.String(name), func(call goja.FunctionCall, original raw.Native) goja.Value {
			if len(call.Arguments) == 0 || name == "localeCompare" && len(call.Arguments) == 1 || raw.IsNullish(call.This) {
				return original(call) // goja knows the default locale
			}
			return in.Call(in.scripts.Export("collator.js", name), call.This, call.Arguments...)
		})
	}
}

func (in *intl) bind(binding *goja.Object) {
	for name, fn := range map[unistring.String]raw.Native{
		"parseTag": in.parseTag, "likelyTag": in.likelyTag,
		"comparer": in.comparer, "canCollate": canCollate, "sortableDigits": sortableDigits,
		"changeCase": changeCase, "segmentEnds": in.segmentEnds,
		"numberSample": numberSample, "currency": in.currency, "pluralForm": pluralForm,
		"zoneID": zoneID, "wallClock": in.wallClock, "dateLocale": dateLocale,
		"warn": func(call goja.FunctionCall) goja.Value {
			in.warn(call.Argument(0).String())
			return goja.Undefined()
		},
	} {
		in.Method(binding, name, 0, fn)
	}
}

// dateLocale(name) returns the text of one file of tables.
func dateLocale(call goja.FunctionCall) goja.Value {
	file, err := files.Open("date_locales/" + call.Argument(0).String() + ".json.gz")
	raw.Check(err)
	unzipped, err := gzip.NewReader(file)
	raw.Check(err)
	text, err := io.ReadAll(unzipped)
	raw.Check(err)
	return raw.NewStringValue(string(text))
}
