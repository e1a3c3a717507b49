package http2

// Converts headers between JavaScript's forms and the fields that travel.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/http/httpguts"

	"minijs/host/engine"
	"minijs/modules/http2/internal/protocol"
	"minijs/modules/internal/codec"
)

// A blockKind says which pseudo-headers a block may have.
type blockKind uint8

const (
	requestBlock blockKind = iota
	responseBlock
	trailerBlock
)

// shortCookie is the length under which a cookie could be guessed from how well it compresses.
const shortCookie = 20

func (kind blockKind) allows(pseudo string) bool {
	switch pseudo {
	case ":method", ":scheme", ":authority", ":path", ":protocol":
		return kind == requestBlock
	case ":status":
		return kind != trailerBlock
	}
	return false
}

func isSingle(name string) bool {
	switch name {
	case "access-control-allow-credentials", "access-control-max-age", "access-control-request-method", "age",
		"authorization", "content-encoding", "content-language", "content-length", "content-location", "content-md5",
		"content-range", "content-type", "date", "dnt", "etag", "expires", "from", "host", "if-match",
		"if-modified-since", "if-none-match", "if-range", "if-unmodified-since", "last-modified", "location",
		"max-forwards", "proxy-authorization", "range", "referer", "retry-after", "tk", "upgrade-insecure-requests",
		"user-agent", "x-content-type-options":
		return true
	}
	return strings.HasPrefix(name, ":")
}

func valueOf(fields []protocol.Field, name string) string {
	if at := indexOf(fields, name); at >= 0 {
		return fields[at].Value
	}
	return ""
}

func indexOf(fields []protocol.Field, name string) int {
	return slices.IndexFunc(fields, func(field protocol.Field) bool { return field.Name == name })
}

// A fieldList collects a block to send, with the pseudo-headers first.
type fieldList struct {
	*session
	kind           blockKind
	fields         []protocol.Field
	pseudoFields   int
	sensitiveNames []string
}

// fieldsFrom takes an object, or an array of names and values in turn.
func (s *session) fieldsFrom(headers goja.Value, kind blockKind) []protocol.Field {
	const usualFields = 4
	object := headers.(*goja.Object)
	list := fieldList{session: s, kind: kind, fields: make([]protocol.Field, 0, usualFields)}
	if names := object.GetSymbol(s.sensitive); !engine.IsNullish(names) {
		if !isArray(names) {
			panic(s.rt.Errors.InvalidArgValue(engine.TypeError, "headers[http2.neverIndex]", names, "is invalid"))
		}
		list.sensitiveNames = engine.Strings(names.(*goja.Object))
	}
	if isArray(object) {
		for pair := range slices.Chunk(engine.Elements(object), 2) {
			list.addAll(pair[0].String(), pair[len(pair)-1])
		}
	} else {
		for _, name := range engine.EnumerableKeys(object) {
			list.addAll(name.String(), engine.GetKey(object, name))
		}
	}
	return list.fields
}

func isArray(value goja.Value) bool {
	object, ok := value.(*goja.Object)
	return ok && object.ClassName() == "Array"
}

func (l *fieldList) addAll(name string, value goja.Value) {
	name = strings.ToLower(name)
	switch {
	case name == "" || goja.IsUndefined(value):
	case isArray(value):
		for _, each := range engine.Elements(value.(*goja.Object)) {
			l.add(name, each)
		}
	default:
		l.add(name, value)
	}
}

func (l *fieldList) add(name string, value goja.Value) {
	field := protocol.Field{Name: name, Value: value.String()}
	if strings.ContainsFunc(field.Value, func(c rune) bool { return c > 0x7f }) {
		field.Value = string(codec.Latin1.Encode(value.ToString()))
	}
	refuse := func(code, format string) { panic(l.rt.Errors.New(engine.TypeError, code, fmt.Sprintf(format, name))) }
	switch {
	case field.IsPseudo() && !l.kind.allows(name):
		refuse("ERR_HTTP2_INVALID_PSEUDOHEADER", `"%s" is an invalid pseudoheader or is used incorrectly`)
	case isSingle(name) && (field.IsPseudo() || !l.allowsRepeats) && indexOf(l.fields, name) >= 0:
		refuse("ERR_HTTP2_HEADER_SINGLE_VALUE", `Header field "%s" must only have a single value`)
	case !field.IsPseudo() && !httpguts.ValidHeaderFieldName(name):
		refuse("ERR_INVALID_HTTP_TOKEN", `Header name must be a valid HTTP token ["%s"]`)
	case name == "http2-settings" || protocol.IsConnectionSpecific(name, field.Value):
		refuse("ERR_HTTP2_INVALID_CONNECTION_HEADERS", `HTTP/1 Connection specific headers are forbidden: "%s"`)
	}
	field.Sensitive = name == "authorization" || name == "cookie" && len(field.Value) < shortCookie ||
		slices.ContainsFunc(l.sensitiveNames, func(sensitive string) bool { return strings.EqualFold(sensitive, name) })
	if field.IsPseudo() {
		l.fields = slices.Insert(l.fields, l.pseudoFields, field)
		l.pseudoFields++
	} else {
		l.fields = append(l.fields, field)
	}
}

// headersFrom makes the object and the raw array that scripts get.
func (r *realm) headersFrom(fields []protocol.Field) (headers, raw *goja.Object) {
	headers = r.rt.Dictionary(len(fields))
	flat := make([]goja.Value, 0, 2*len(fields))
	var sensitive []goja.Value
	for _, field := range fields {
		name, value := engine.String(field.Name), codec.FromLatin1(field.Value)
		flat = append(flat, name, value)
		if field.Sensitive {
			sensitive = append(sensitive, name)
		}
		switch earlier := headers.Get(field.Name); {
		case field.Name == ":status":
			value = value.ToNumber()
		case field.Name == "set-cookie" && earlier == nil:
			value = r.rt.Array(value)
		case earlier == nil:
		case field.Name == "set-cookie":
			value = r.rt.Array(append(engine.Elements(earlier.(*goja.Object)), value)...)
		case isSingle(field.Name):
			continue
		case field.Name == "cookie":
			value = engine.String(earlier.String() + "; " + value.String())
		default:
			value = engine.String(earlier.String() + ", " + value.String())
		}
		engine.Set(headers, field.Name, value)
	}
	engine.Check(headers.SetSymbol(r.sensitive, r.rt.Array(sensitive...)))
	return headers, r.rt.Array(flat...)
}
