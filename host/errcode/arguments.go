package errcode

// The errors for a bad argument.

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

// InvalidArgType makes ERR_INVALID_ARG_TYPE. Each expected entry is a typeof
// name ("string"), a class ("Buffer") or a phrase ("Array-like Object").
func (f *Factory) InvalidArgType(name string, actual goja.Value, expected ...string) *goja.Object {
	subject := name
	if !strings.HasSuffix(name, " argument") {
		subject = `"` + name + `" ` + role(name)
	}
	return f.New(engine.TypeError, "ERR_INVALID_ARG_TYPE",
		fmt.Sprintf("The %s must be %s. Received %s", subject, describeExpected(expected), f.DescribeType(actual)))
}

// InvalidArgValue makes ERR_INVALID_ARG_VALUE. The reason continues the
// sentence, as in "must be a positive integer".
func (f *Factory) InvalidArgValue(class engine.ErrorClass, name string, actual goja.Value, reason string) *goja.Object {
	return f.New(class, "ERR_INVALID_ARG_VALUE",
		fmt.Sprintf("The %s '%s' %s. Received %s", role(name), name, reason, shorten(f.inspect(actual, 2), 128, 128)))
}

// OutOfRange makes ERR_OUT_OF_RANGE. allowed completes "It must be".
func (f *Factory) OutOfRange(name, allowed string, actual goja.Value) *goja.Object {
	received := f.inspect(actual, 2)
	if isHugeInteger(actual) {
		received = groupDigits(actual.String())
		if goja.IsBigInt(actual) {
			received += "n"
		}
	}
	return f.New(engine.RangeError, "ERR_OUT_OF_RANGE",
		fmt.Sprintf(`The value of "%s" is out of range. It must be %s. Received %s`, name, allowed, received))
}

// MissingArgs makes ERR_MISSING_ARGS.
func (f *Factory) MissingArgs(names ...string) *goja.Object {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = `"` + name + `"`
	}
	noun := "argument"
	if len(names) > 1 {
		noun = "arguments"
	}
	return f.New(engine.TypeError, "ERR_MISSING_ARGS", fmt.Sprintf("The %s %s must be specified", joinList(quoted, "and"), noun))
}

// UnknownEncoding makes ERR_UNKNOWN_ENCODING.
func (f *Factory) UnknownEncoding(name string) *goja.Object {
	return f.New(engine.TypeError, "ERR_UNKNOWN_ENCODING", "Unknown encoding: "+name)
}

// DescribeType words a value for the "Received ..." part of a message.
func (f *Factory) DescribeType(v goja.Value) string {
	if engine.IsNullish(v) {
		return engine.OrUndefined(v).String()
	}
	switch value := v.(type) {
	case *goja.Object:
		if engine.IsCallable(value) {
			return "function " + engine.Get(value, "name").String()
		}
		if constructor, ok := value.Get("constructor").(*goja.Object); ok && constructor.Get("name") != nil {
			return "an instance of " + constructor.Get("name").String()
		}
		return f.inspect(value, -1)
	case *goja.Symbol:
		return "type symbol (Symbol(" + value.String() + "))"
	case goja.String:
		text := shorten(value.String(), 28, 25)
		if strings.Contains(text, "'") {
			quoted := f.engine.CallMethod(f.engine.VM.Get("JSON").(*goja.Object), "stringify", engine.String(text))
			return "type string (" + quoted.String() + ")"
		}
		return "type string ('" + text + "')"
	}
	switch {
	case goja.IsBigInt(v):
		return "type bigint (" + v.String() + "n)"
	case goja.IsNumber(v) && v.ToFloat() == 0 && math.Signbit(v.ToFloat()):
		return "type number (-0)"
	case goja.IsNumber(v):
		return "type number (" + v.String() + ")"
	}
	return "type boolean (" + v.String() + ")"
}

func role(name string) string {
	if strings.Contains(name, ".") {
		return "property"
	}
	return "argument"
}

func describeExpected(expected []string) string {
	var types, classes, phrases []string
	for _, entry := range expected {
		switch entry {
		case "string", "function", "number", "object", "Function", "Object", "boolean", "bigint", "symbol":
			types = append(types, strings.ToLower(entry))
		default:
			if unicode.IsUpper(rune(entry[0])) && !strings.ContainsAny(entry, " -.[") {
				classes = append(classes, entry)
			} else {
				phrases = append(phrases, entry)
			}
		}
	}
	// Beside other classes, a plain object reads as one more of them.
	if at := slices.Index(types, "object"); at >= 0 && len(classes) > 0 {
		types, classes = slices.Delete(types, at, at+1), append(classes, "Object")
	}
	var parts []string
	if len(types) > 1 {
		parts = append(parts, "one of type "+joinList(types, "or"))
	} else if len(types) == 1 {
		parts = append(parts, "of type "+types[0])
	}
	if len(classes) > 0 {
		parts = append(parts, "an instance of "+joinList(classes, "or"))
	}
	switch {
	case len(phrases) > 1:
		parts = append(parts, "one of "+joinList(phrases, "or"))
	case len(phrases) == 1 && strings.ToLower(phrases[0]) != phrases[0]:
		parts = append(parts, "an "+phrases[0])
	case len(phrases) == 1:
		parts = append(parts, phrases[0])
	}
	return strings.Join(parts, " or ")
}

func joinList(items []string, conjunction string) string {
	if len(items) <= 2 {
		return strings.Join(items, " "+conjunction+" ")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + ", " + conjunction + " " + items[last]
}

// shorten cuts text that is longer than limit to its first keep characters.
func shorten(text string, limit, keep int) string {
	if characters := []rune(text); len(characters) > limit {
		return string(characters[:keep]) + "..."
	}
	return text
}

func isHugeInteger(v goja.Value) bool {
	if goja.IsBigInt(v) {
		v = engine.String(v.String())
	} else if !goja.IsNumber(v) || goja.IsInfinity(v) {
		return false
	}
	number := v.ToFloat()
	return number == math.Trunc(number) && math.Abs(number) > 1<<32
}

func groupDigits(number string) string {
	first := 0
	if number[0] == '-' {
		first = 1
	}
	for at := len(number) - 3; at > first; at -= 3 {
		number = number[:at] + "_" + number[at:]
	}
	return number
}
