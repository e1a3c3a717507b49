package url

// The Go side of URL.

import (
	"github.com/dop251/goja"
	whatwg "github.com/nlnwa/whatwg-url/url"

	"minijs/host"
	"minijs/host/engine"
)

// A record is the parsed URL behind a URL object.
type record struct{ *whatwg.Url }

func bindRecord(rt *host.Runtime, binding *goja.Object) {
	// The library predates the standard's escaping of "^" in paths.
	parser := whatwg.NewParser(whatwg.WithPathPercentEncodeSet(whatwg.PathPercentEncodeSet.Set('^')))
	class := engine.NewClass[record](rt.Engine)
	part := func(name string, get func(*whatwg.Url) string, set func(*whatwg.Url, string)) {
		rt.SetAccessor(class.Prototype, name, false,
			class.Bound(func(r *record, _ goja.FunctionCall) goja.Value { return engine.String(get(r.Url)) }),
			class.Bound(func(r *record, call goja.FunctionCall) goja.Value {
				set(r.Url, call.Argument(0).String())
				return nil
			}))
	}
	part("protocol", (*whatwg.Url).Protocol, (*whatwg.Url).SetProtocol)
	part("username", (*whatwg.Url).Username, (*whatwg.Url).SetUsername)
	part("password", (*whatwg.Url).Password, (*whatwg.Url).SetPassword)
	part("host", (*whatwg.Url).Host, (*whatwg.Url).SetHost)
	part("hostname", (*whatwg.Url).Hostname, (*whatwg.Url).SetHostname)
	part("port", (*whatwg.Url).Port, (*whatwg.Url).SetPort)
	part("pathname", (*whatwg.Url).Pathname, (*whatwg.Url).SetPathname)
	part("search", (*whatwg.Url).Search, (*whatwg.Url).SetSearch)
	part("hash", (*whatwg.Url).Hash, (*whatwg.Url).SetHash)
	class.Getter("href", func(r *record) goja.Value { return engine.String(r.Href(false)) })
	class.Getter("origin", func(r *record) goja.Value { return engine.String(origin(r.Url)) })

	// parse(input, base) gives a record, or undefined when either is invalid.
	rt.SetFunc(binding, "parse", 2, func(call goja.FunctionCall) goja.Value {
		parse := parser.Parse
		if !goja.IsUndefined(call.Argument(1)) {
			base, err := parse(call.Argument(1).String())
			if err != nil {
				return nil
			}
			parse = base.Parse
		}
		parsed, err := parse(call.Argument(0).String())
		if err != nil {
			return nil
		}
		object, r := class.New()
		r.Url = parsed
		return object
	})
}

func origin(u *whatwg.Url) string {
	if u.Scheme() == "blob" {
		if inner, err := whatwg.Parse(u.Pathname()); err == nil && (inner.Scheme() == "http" || inner.Scheme() == "https") {
			return origin(inner)
		}
	}
	if !u.IsSpecialScheme() || u.Scheme() == "file" {
		return "null"
	}
	return u.Protocol() + "//" + u.Host()
}
