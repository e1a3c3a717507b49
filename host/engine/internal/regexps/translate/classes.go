package translate

import (
	"cmp"
	"slices"
	"strings"
)

// A set is what a class matches.
type set struct {
	// members is the inside of a plain class.
	members string
	// others are patterns for one character that a plain class cannot express.
	others []string
	// texts are the strings of \q{…}, other than single characters.
	texts []text
	// sequences are the patterns of properties of strings.
	sequences []string
}

type text struct {
	pattern string
	length  int
}

func (s *set) add(other set) {
	s.members += other.members
	s.others = append(s.others, other.others...)
	s.texts = append(s.texts, other.texts...)
	s.sequences = append(s.sequences, other.sequences...)
}

func (s set) isPlain() bool { return len(s.others) == 0 && !s.hasStrings() }

func (s set) hasStrings() bool { return len(s.texts)+len(s.sequences) > 0 }

// pattern tries the longest strings first.
func (s set) pattern() string {
	plain := "[" + s.members + "]"
	if s.isPlain() {
		return plain
	}
	choices, empty := slices.Clone(s.sequences), ""
	for _, t := range slices.SortedStableFunc(slices.Values(s.texts), func(a, b text) int { return cmp.Compare(b.length, a.length) }) {
		if t.length == 0 {
			empty = "|"
		} else {
			choices = append(choices, t.pattern)
		}
	}
	return "(?:" + strings.Join(append(append(choices, s.others...), plain), "|") + empty + ")"
}

func (s set) characters() string { return set{members: s.members, others: s.others}.pattern() }

func (s set) negated() string {
	if s.hasStrings() {
		panic(problem("Negated character class may contain strings"))
	}
	if s.isPlain() {
		return "[^" + s.members + "]"
	}
	return "(?:(?!" + s.pattern() + ")[^])"
}

// class reads what follows an opening bracket.
func (t *translator) class() string {
	t.inClass = true
	defer func() { t.inClass = false }()
	negated := t.accept("^")
	read := t.ranges
	if t.mode == UnicodeSets {
		read = t.setExpression
	}
	members := read()
	if negated {
		return t.spareFolding(members, members.negated())
	}
	return t.spareFolding(members, members.pattern())
}

// member returns a character, or else end and the set of an escape.
func (t *translator) member() (rune, set) {
	switch c := t.next(); c {
	case end:
		panic(problem("Unterminated character class"))
	case '\\':
		if escaped, ok := t.classEscape(); ok {
			return end, escaped
		}
		c = t.characterEscape()
		return c, set{members: t.literal(c)}
	default:
		return c, set{members: t.literal(c)}
	}
}

func (t *translator) ranges() set {
	var members strings.Builder
	for !t.accept("]") {
		low, first := t.member()
		if t.peek(0) != '-' || t.peek(1) == ']' {
			members.WriteString(first.members)
			continue
		}
		t.at++
		if high, second := t.member(); low != end && high != end || t.strict() {
			members.WriteString(t.span(low, high))
		} else {
			members.WriteString(first.members + t.literal('-') + second.members)
		}
	}
	return set{members: members.String()}
}

func (t *translator) span(low, high rune) (members string) {
	if low == end || high == end {
		panic(problem("Invalid character class"))
	}
	if low > high {
		panic(problem("Range out of order in character class"))
	}
	if t.strict() {
		return t.literal(low) + "-" + t.literal(high)
	}
	// The surrogates are shifted, so they need a range of their own.
	for _, part := range [...][2]rune{{0, 0xd7ff}, {0xd800, 0xdfff}, {0xe000, 0xffff}} {
		if from, to := max(low, part[0]), min(high, part[1]); from <= to {
			members += t.literal(from) + "-" + t.literal(to)
		}
	}
	return members
}

// setExpression reads the inside of a class under the v flag.
func (t *translator) setExpression() (result set) {
	if t.accept("]") {
		return set{}
	}
	result, isRange := t.operandOrRange()
	for _, operator := range [...]string{"--", "&&"} {
		if t.peek(0) != rune(operator[0]) || t.peek(1) != rune(operator[1]) {
			continue
		}
		for !t.accept("]") {
			if t.peek(0) == end {
				panic(problem("Unterminated character class"))
			}
			if isRange || !t.accept(operator) {
				panic(problem("Invalid set operation in character class"))
			}
			_, right := t.operand()
			result = combine(result, right, operator == "&&")
		}
		return result
	}
	for !t.accept("]") {
		if t.accept("--") || t.accept("&&") {
			panic(problem("Invalid set operation in character class"))
		}
		more, _ := t.operandOrRange()
		result.add(more)
	}
	return result
}

func (t *translator) operandOrRange() (result set, isRange bool) {
	low, first := t.operand()
	if t.peek(0) != '-' || t.peek(1) == '-' {
		return first, false
	}
	t.at++
	high, _ := t.operand()
	return set{members: t.span(low, high)}, true
}

func (t *translator) operand() (rune, set) {
	switch c := t.peek(0); {
	case t.accept("["):
		t.nest()
		defer func() { t.depth-- }()
		if t.accept("^") {
			return end, set{others: []string{t.setExpression().negated()}}
		}
		return end, t.setExpression()
	case t.accept(`\q{`):
		return end, t.texts()
	case strings.ContainsRune("()]{}/-|", c):
		panic(problem("Invalid character in character class"))
	case c == t.peek(1) && strings.ContainsRune("&!#$%*+,.:;<=>?@^`~", c):
		panic(problem("Invalid set operation in character class"))
	}
	return t.member()
}

func (t *translator) texts() (result set) {
	for closed := false; !closed; closed = t.next() == '}' {
		var one text
		for t.peek(0) != '|' && t.peek(0) != '}' {
			c, member := t.member()
			if c == end {
				panic(problem("Invalid escape"))
			}
			one = text{one.pattern + member.members, one.length + 1}
		}
		if one.length == 1 {
			result.members += one.pattern
		} else {
			result.texts = append(result.texts, one)
		}
	}
	return result
}

// combine returns the intersection or the difference of two sets.
func combine(left, right set, intersect bool) set {
	test := "(?!"
	if intersect {
		test = "(?="
	}
	result := set{others: []string{"(?:" + test + right.characters() + ")" + left.characters() + ")"}}
	for _, t := range left.texts {
		if slices.Contains(right.texts, t) == intersect {
			result.texts = append(result.texts, t)
		}
	}
	for _, sequence := range left.sequences {
		result.sequences = append(result.sequences, test+right.pattern()+")(?:"+sequence+")")
	}
	return result
}
