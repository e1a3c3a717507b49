// Collation, case and segmentation.

package intl

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"
	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"minijs/host/engine/internal/raw"
)

// canCollate(tag) reports whether the tag's language has a known order.
func canCollate(call goja.FunctionCall) goja.Value {
	wanted, _, _ := strings.Cut(call.Argument(0).String(), "-")
	// These use the root order, so x/text does not list them.
	return raw.Bool(slices.Contains([]string{"de", "id", "it", "ms", "nl", "pt"}, wanted) ||
		slices.ContainsFunc(collate.Supported(), func(tag language.Tag) bool { return tag.String() == wanted }))
}

// comparer(tag) returns a comparison function. The tag's -u- keywords are the options.
func (in *intl) comparer(call goja.FunctionCall) goja.Value {
	collator := collate.New(tagOf(call.Argument(0)))
	return in.Function("", 2, func(call goja.FunctionCall) goja.Value {
		left, right := raw.ToString(call.Argument(0)).String(), raw.ToString(call.Argument(1)).String()
		return raw.Int(collator.CompareString(norm.NFD.String(left), norm.NFD.String(right)))
	})
}

// changeCase(text, tag, toUpper)
func changeCase(call goja.FunctionCall) goja.Value {
	caser := cases.Lower
	if call.Argument(2).ToBoolean() {
		caser = cases.Upper
	}
	return raw.NewStringValue(caser(tagOf(call.Argument(1))).String(call.Argument(0).String()))
}

// segmentEnds(text, granularity) returns the index at which each segment ends.
func (in *intl) segmentEnds(call goja.FunctionCall) goja.Value {
	first := func(text string, state int) (segment, rest string, next int) {
		segment, rest, _, next = uniseg.FirstGraphemeClusterInString(text, state)
		return segment, rest, next
	}
	switch call.Argument(1).String() {
	case "word":
		first = uniseg.FirstWordInString
	case "sentence":
		first = uniseg.FirstSentenceInString
	}
	var ends []goja.Value
	afterReturn := false
	// A lone surrogate arrives as U+FFFD, which is as long.
	for rest, state, end := call.Argument(0).String(), -1, 0; rest != ""; {
		var segment string
		segment, rest, state = first(rest, state)
		if last := len(ends) - 1; segment == "\n" && afterReturn {
			ends = ends[:last] // uniseg splits CR LF after a full stop
		}
		afterReturn = strings.HasSuffix(segment, "\r")
		for _, r := range segment {
			end += utf16.RuneLen(r)
		}
		ends = append(ends, raw.Int(end))
	}
	return in.Array(ends...)
}

// sortableDigits(text) puts its length before each run of digits, so that runs
// sort by value. x/text's own numeric order misplaces zero.
func sortableDigits(call goja.FunctionCall) goja.Value {
	const digits = "0123456789"
	var out []byte
	text := call.Argument(0).String()
	for start := strings.IndexAny(text, digits); start >= 0; start = strings.IndexAny(text, digits) {
		rest := strings.TrimLeft(text[start:], digits)
		run := strings.TrimLeft(text[start:len(text)-len(rest)], "0")
		out = fmt.Appendf(out, "%s%03d%s", text[:start], min(len(run), 999), run)
		text = rest
	}
	return raw.NewStringValue(string(out) + text)
}
