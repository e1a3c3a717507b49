// Package regexps is the RegExp class.
//
// Matching is regexp2's, as in goja. What is ours is the syntax (see package
// translate), compiling on first use, and not converting a subject at each match.
package regexps

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2"
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
	"minijs/host/engine/internal/raw/objects"
	"minijs/host/engine/internal/regexps/translate"
	"minijs/host/shortcuts"
)

// allFlags is in the order in which they are printed.
const allFlags = "dgimsuvy"

// maxBacktracking is the number of words that a match may keep for backtracking.
const maxBacktracking = 32 << 20

// A Pattern is a checked source and its flags. Realms may share it.
type Pattern struct {
	// goja's own methods read the flags here. Its patterns have a matcher, and ours none.
	raw.RegExpPattern
	translate.Result
	source     goja.String
	flags      string
	hasIndices bool
	hasNames   bool

	compile sync.Once
	matcher *regexp2.Regexp
	refusal error
}

// Parse checks a pattern. An error has V8's wording.
func Parse(source goja.String, flags string) (*Pattern, error) {
	p := &Pattern{source: source}
	for _, flag := range allFlags {
		if strings.ContainsRune(flags, flag) {
			p.flags += string(flag)
		}
	}
	if len(p.flags) != len(flags) || p.has('u') && p.has('v') {
		return nil, &Error{fmt.Sprintf("Invalid flags supplied to RegExp constructor '%s'", flags), true}
	}
	p.Global, p.IgnoreCase, p.Multiline, p.DotAll = p.has('g'), p.has('i'), p.has('m'), p.has('s')
	p.Sticky, p.Unicode, p.hasIndices = p.has('y'), p.has('u') || p.has('v'), p.has('d')
	mode := translate.Legacy
	if p.has('v') {
		mode = translate.UnicodeSets
	} else if p.Unicode {
		mode = translate.Unicode
	}
	ascii, units := raw.Text(source)
	if units == nil {
		units = utf16.Encode([]rune(ascii))
	}
	var err error
	if p.Result, err = translate.Pattern(units, mode); err != nil {
		return nil, p.invalid(err.Error())
	}
	p.hasNames = slices.ContainsFunc(p.Names, func(name string) bool { return name != "" })
	return p, nil
}

// An Error says why a pattern is invalid.
type Error struct {
	message string
	// InFlags is true when the fault is in the flags.
	InFlags bool
}

func (e *Error) Error() string { return e.message }

func (p *Pattern) invalid(reason string) error {
	return &Error{message: fmt.Sprintf("Invalid regular expression: /%s/%s: %s", p.source, p.flags, reason)}
}

func (p *Pattern) has(flag byte) bool { return strings.IndexByte(p.flags, flag) >= 0 }

// New makes a RegExp object, as a literal does.
func (p *Pattern) New(vm *goja.Runtime) *goja.Object {
	if shortcuts.On() {
		return objects.NewRegExp(vm, &p.RegExpPattern, p.source)
	}
	return raw.NewRegExp(vm, &p.RegExpPattern, p.source, raw.GetRegExpPrototype(vm)).Val
}

// ours returns the Pattern that starts with stored, or nil if goja made it.
func ours(stored *raw.RegExpPattern) *Pattern {
	if stored.Regexp2Wrapper != nil {
		return nil
	}
	return raw.Outer[Pattern](stored)
}

func (p *Pattern) compiled() (*regexp2.Regexp, error) {
	p.compile.Do(func() { p.matcher, p.refusal = p.newMatcher(patience) })
	return p.matcher, p.refusal
}

func (p *Pattern) newMatcher(timeout time.Duration) (*regexp2.Regexp, error) {
	text, options := p.Text, regexp2.ECMAScript
	if p.Sticky {
		text = `\G(?:` + text + ")" // which regexp2 takes only in its Unicode mode
	}
	for option, wanted := range map[regexp2.RegexOptions]bool{
		regexp2.IgnoreCase: p.IgnoreCase, regexp2.Multiline: p.Multiline, regexp2.Singleline: p.DotAll, regexp2.Unicode: p.Unicode || p.Sticky,
	} {
		if wanted {
			options |= option
		}
	}
	matcher, err := regexp2.Compile(text, options, regexp2.OptionMaxBacktrackingStackSize(maxBacktracking))
	if err != nil {
		return nil, p.invalid("not supported: " + err.Error())
	}
	matcher.MatchTimeout = timeout
	return matcher, nil
}
