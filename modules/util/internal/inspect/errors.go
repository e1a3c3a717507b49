package inspect

// Errors.

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"minijs/host/engine"
)

const frameStart = "\n    at"

func (p *printer) describeError(s *shape, err *goja.Object, id identity) {
	var stack string
	if p.rt.Try(func() { stack = p.stackOf(err) }) != nil {
		s.heading = p.standardCall("Object", "toString", err).String()
		return
	}
	s.keys = p.errorKeys(err, s.keys, stack)
	stack = retitle(stack, p.peek(err, "name"), id)

	// A message may itself hold what looks like frames.
	header := 0
	if message := p.peek(err, "message"); goja.IsString(message) {
		if at := strings.Index(stack, message.String()); at > 0 {
			header = at + len(message.String())
		}
	}
	if at := strings.Index(stack[header:], frameStart); at < 0 {
		stack = "[" + stack + "]"
	} else {
		header += at + 1
		stack = stack[:header] + strings.Join(p.frames(err, strings.Split(stack[header:], "\n")), "\n")
	}
	s.heading = p.reindent(stack)
}

func (p *printer) stackOf(err *goja.Object) string {
	stack := p.peek(err, "stack")
	if goja.IsString(stack) && stack.ToBoolean() {
		return stack.String()
	}
	summary := p.rt.Call(p.rt.ErrorConstructor(engine.Error).Get("prototype").(*goja.Object).Get("toString"), err).String()
	if !stack.ToBoolean() {
		return summary
	}
	p.ancestors = append(p.ancestors, err)
	defer func() { p.ancestors = p.ancestors[:len(p.ancestors)-1] }()
	return summary + "\n    " + p.blocks.expand(p.indented(stack, 4))
}

// errorKeys drops the keys that the stack already shows, and adds the hidden
// ones that explain an error.
func (p *printer) errorKeys(err *goja.Object, keys []goja.Value, stack string) []goja.Value {
	keys = slices.DeleteFunc(keys, func(key goja.Value) bool {
		name := stringOf(key)
		if p.showHidden || name != "name" && name != "message" {
			return !p.showHidden && name == "stack"
		}
		var value goja.Value
		return p.rt.Try(func() { value = engine.Get(err, name) }) == nil &&
			(!goja.IsString(value) || strings.Contains(stack, value.String()))
	})
	for _, name := range []string{"cause", "errors"} {
		if key := engine.String(name); hasOwn(err, name) && !slices.ContainsFunc(keys, key.SameAs) &&
			(name == "cause" || engine.KindOf(p.peek(err, name)) == engine.KindArray) {
			keys = append(keys, key)
		}
	}
	return keys
}

var leadingName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:([A-Z][\w \[\]()-]+)(?::|` + frameStart + `)|([\w-]*Error)$)`)
})

// retitle makes a stack name the error's class, which a subclass's often does not.
func retitle(stack string, nameValue goja.Value, id identity) string {
	name := "Error"
	id.native = name
	if !engine.IsNullish(nameValue) {
		name = stringOf(nameValue)
	}
	if !engine.IsNullish(nameValue) && !goja.IsString(nameValue) {
		return strings.Replace(stack, name, name+" ["+id.title()+"]", 1)
	}
	rest, found := strings.CutPrefix(stack, name)
	if id.constructor == "" {
		rest = ": " + stack
		if match := leadingName().FindStringSubmatch(stack); match != nil {
			id.native = match[1] + match[2]
			rest = stack[len(id.native):]
		}
	} else if !found || !strings.HasSuffix(name, "Error") || rest != "" && rest[0] != ':' && rest[0] != '\n' {
		return stack
	}
	if title := id.title(); !strings.Contains(title, name) {
		return title + " [" + name + "]" + rest
	}
	return id.title() + rest
}
