// Package language writes random JavaScript programs from a seed, runs them on
// two runtimes, and shrinks the ones on which those disagree.
package language

import (
	"embed"
	"io/fs"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
)

//go:embed grammar/*.txt
var grammarFiles embed.FS

// grammarText starts with language.txt, to whose kinds the other files add rules.
func grammarText() (text string) {
	for _, name := range []string{"language", "everyday", "caches"} {
		content, err := fs.ReadFile(grammarFiles, "grammar/"+name+".txt")
		if err != nil {
			panic(err)
		}
		text += string(content)
	}
	return text
}

// A rule is one way to write a kind of code. Its even parts are text, and its odd parts kinds.
type rule []string

// grammar has the rules of each kind. The first is the simplest, and leads to an end.
var grammar = sync.OnceValue(func() map[string][]rule {
	rules, kind := map[string][]rule{}, ""
	for line := range strings.Lines(grammarText()) {
		switch text := strings.TrimSpace(line); {
		case text == "" || line[0] == '#':
		case line[0] != ' ':
			kind = text
		default:
			for choice := range strings.SplitSeq(text, " ¦ ") {
				rules[kind] = append(rules[kind], strings.Split(strings.ReplaceAll(choice, "»", "«"), "«"))
			}
		}
	}
	return rules
})

// A Program is a tree of rules. So is each part of one.
type Program struct {
	kind  string
	rule  rule
	parts []*Program
}

// maxDepth is where only rules with no more to fill in than the simplest are chosen.
const maxDepth = 7

// Generate returns the same program for the same seed.
func Generate(seed uint64) *Program { return grow("Program", rand.New(rand.NewPCG(seed, 0)), 0) }

func grow(kind string, random *rand.Rand, depth int) *Program {
	rules := grammar()[kind]
	if len(rules) == 0 {
		panic("the grammar has no " + kind)
	}
	p := &Program{kind: kind, rule: rules[0]}
	if random != nil {
		// Deeper down, more and more draws are tried for a rule that ends there.
		p.rule = rules[random.IntN(len(rules))]
		for tries := (depth - 3) * 2; tries > 0 && len(p.rule) > 1; tries-- {
			p.rule = rules[random.IntN(len(rules))]
		}
		if depth > maxDepth && len(p.rule) > 1 {
			p.rule = rules[0]
		}
	}
	for at := 1; at < len(p.rule); at += 2 {
		p.parts = append(p.parts, grow(p.rule[at], random, depth+1))
	}
	return p
}

// String returns the body of a function, for driver.cjs.
func (p *Program) String() string {
	var text strings.Builder
	for at, part := range p.rule {
		if at%2 == 1 {
			part = p.parts[at/2].String()
		}
		text.WriteString(strings.ReplaceAll(part, "⏎", "\n"))
	}
	return text.String()
}

func (p *Program) descendants(yield func(*Program) bool) bool {
	return !slices.ContainsFunc(p.parts, func(part *Program) bool { return !yield(part) || !part.descendants(yield) })
}

// variants yields the program with one part replaced: by the simplest of its kind, or by a part of itself.
func (p *Program) variants() iter.Seq[*Program] {
	return func(yield func(*Program) bool) {
		if !yield(grow(p.kind, nil, 0)) || !p.descendants(func(inner *Program) bool { return inner.kind != p.kind || yield(inner) }) {
			return
		}
		for at, part := range p.parts {
			for variant := range part.variants() {
				changed := &Program{p.kind, p.rule, slices.Clone(p.parts)}
				if changed.parts[at] = variant; !yield(changed) {
					return
				}
			}
		}
	}
}

// Shrink makes a program shorter for as long as firstFailing, which returns an index or -1, finds a variant that fails too.
func Shrink(p *Program, firstFailing func([]*Program) int) *Program {
	for {
		length := len(p.String())
		shorter := slices.DeleteFunc(slices.Collect(p.variants()), func(v *Program) bool { return len(v.String()) >= length })
		slices.SortStableFunc(shorter, func(a, b *Program) int { return len(a.String()) - len(b.String()) })
		found := firstFailing(shorter)
		if found < 0 {
			return p
		}
		p = shorter[found]
	}
}
