package stack

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

func (f frame) isEval() bool { return f.File() == "<eval>" }

func (f frame) functionName() string {
	if f.element != nil {
		return f.element.Combinator()
	}
	if f.function != nil && (f.program == nil || !raw.TypeOf(f.function).IsCompiled() || raw.As[raw.Function](f.function).Prg == f.program) {
		if name := raw.FunctionName(f.function); name != "" {
			return name
		}
	}
	if name := f.Function(); name != "" || !f.isEval() {
		return name
	}
	return "eval"
}

func (s *Stacks) isToplevel(f frame) bool {
	return raw.IsNullish(f.this) || f.this == goja.Value(s.realm.GlobalObject())
}

func (s *Stacks) typeName(f frame) string {
	if f.element != nil {
		return "Promise"
	}
	if s.isToplevel(f) || f.newTarget != nil {
		return ""
	}
	receiver := f.this.ToObject(s.realm.Runtime)
	if raw.TypeOf(receiver) == raw.TypeProxy {
		return "Proxy"
	}
	if raw.IsCallable(receiver) && raw.FunctionName(receiver) != "" {
		return raw.FunctionName(receiver)
	}
	return raw.ClassName(receiver)
}

// methodName finds the one key under which the receiver holds the function.
func (s *Stacks) methodName(f frame) string {
	receiver, ok := f.this.(*goja.Object)
	if !ok || f.function == nil || f.newTarget != nil || s.isToplevel(f) {
		return ""
	}
	name := f.functionName()
	if raw.InheritedData(receiver, unistring.NewFromString(name)) == goja.Value(f.function) {
		return name
	}
	found := ""
	for link := receiver; link != nil && raw.TypeOf(link) != raw.TypeProxy && raw.TypeOf(link) != raw.TypeDynamic; link = link.Prototype() {
		for key, stored := range raw.BaseOf(link).Values {
			if holds(stored, f.function) {
				if found != "" && found != key.String() {
					return ""
				}
				found = key.String()
			}
		}
	}
	return found
}

// holds reports whether a stored property has the function as its value, getter or setter.
func holds(stored goja.Value, function *goja.Object) bool {
	if stored == nil {
		return false
	}
	if property := raw.AsProperty(stored); property != nil {
		return property.GetterFunc == function || property.SetterFunc == function || holds(property.Value, function)
	}
	return raw.Split(stored) == raw.Split(function)
}

// describe returns a line of a stack, without the "at".
func (s *Stacks) describe(f frame) string {
	if f.element != nil {
		return fmt.Sprintf("async Promise.%s (index %d)", f.element.Combinator(), f.element.Index)
	}
	location := "<anonymous>"
	if !f.IsZero() {
		position := f.Position()
		if !f.isEval() && position.Filename != "" {
			location = position.Filename
		}
		location += fmt.Sprintf(":%d:%d", position.Line, position.Column)
	}
	title := s.title(f)
	if title != "" {
		location = title + " (" + location + ")"
	}
	if f.async {
		return "async " + location
	}
	return location
}

func (s *Stacks) title(f frame) string {
	name := f.functionName()
	switch {
	case f.newTarget != nil && name == "":
		return "new <anonymous>"
	case f.newTarget != nil:
		return "new " + name
	case s.isToplevel(f):
		return name
	}
	owner, method := s.typeName(f), s.methodName(f)
	switch {
	case name == "" && method == "":
		return owner + ".<anonymous>"
	case name == "":
		return owner + "." + method
	}
	title := name
	if !strings.ContainsAny(name, " .[#<") && name != owner {
		title = owner + "." + name
	}
	if method != "" && method != name && !strings.HasSuffix(name, "."+method) && !strings.HasSuffix(name, " "+method) {
		title += " [as " + method + "]"
	}
	return title
}

var callSiteFrames raw.Slot[frame]

func (s *Stacks) callSites(frames []frame) *goja.Object {
	if s.callSitePrototype == nil {
		s.makeCallSiteClass()
	}
	sites := make([]goja.Value, len(frames))
	for i := range frames {
		site := s.realm.CreateObject(s.callSitePrototype)
		callSiteFrames.Set(site, &frames[i])
		sites[i] = site
	}
	return s.realm.Array(sites...)
}

func textOrNull(text string) goja.Value {
	if text == "" {
		return goja.Null()
	}
	return raw.NewStringValue(text)
}

func countOrNull(n int) goja.Value {
	if n == 0 {
		return goja.Null()
	}
	return raw.Int(n)
}

// sloppyOnly hides a frame's function or receiver, as strict code requires.
func sloppyOnly(f frame, value goja.Value) goja.Value {
	if f.function == nil || !raw.TypeOf(f.function).IsCompiled() || raw.As[raw.Function](f.function).Strict {
		return goja.Undefined()
	}
	return raw.Defined(value)
}

func (f frame) enclosing() Site {
	if f.function == nil {
		return Site{}
	}
	return DefinitionOf(f.function)
}

func (s *Stacks) makeCallSiteClass() {
	r := s.realm
	_, prototype := r.Class("CallSite", 0, func(goja.FunctionCall, *goja.Object) *goja.Object {
		panic(r.TypeError("Unsupported"))
	})
	raw.DeleteKey(prototype, goja.SymToStringTag, true)
	s.callSitePrototype = prototype
	method := func(name unistring.String, get func(f frame) goja.Value) {
		r.Method(prototype, name, 0, func(call goja.FunctionCall) goja.Value {
			return get(*raw.Receiver(r, &callSiteFrames, call.This, "CallSite."+string(name)))
		})
	}
	fileName := func(f frame) goja.Value {
		if f.isEval() {
			return goja.Undefined()
		}
		return textOrNull(f.Position().Filename)
	}
	method("getColumnNumber", func(f frame) goja.Value { return countOrNull(f.Position().Column) })
	method("getEnclosingColumnNumber", func(f frame) goja.Value { return countOrNull(f.enclosing().Position().Column) })
	method("getEnclosingLineNumber", func(f frame) goja.Value { return countOrNull(f.enclosing().Position().Line) })
	method("getEvalOrigin", func(f frame) goja.Value {
		if f.isEval() {
			return raw.NewStringValue("eval at <anonymous> (unknown source)")
		}
		return goja.Undefined()
	})
	method("getFileName", fileName)
	method("getFunction", func(f frame) goja.Value { return sloppyOnly(f, f.function) })
	method("getFunctionName", func(f frame) goja.Value { return textOrNull(f.functionName()) })
	method("getLineNumber", func(f frame) goja.Value { return countOrNull(f.Position().Line) })
	method("getMethodName", func(f frame) goja.Value { return textOrNull(s.methodName(f)) })
	method("getPosition", func(f frame) goja.Value {
		if f.IsZero() {
			return raw.Int(0)
		}
		return raw.Int(f.Offset())
	})
	method("getPromiseIndex", func(f frame) goja.Value {
		if f.element == nil {
			return goja.Null()
		}
		return raw.Int(f.element.Index)
	})
	method("getScriptNameOrSourceURL", fileName)
	method("getScriptHash", func(f frame) goja.Value {
		if f.IsZero() {
			return goja.Null()
		}
		sum := sha256.Sum256([]byte(f.program.Src.Source()))
		return raw.NewStringValue(hex.EncodeToString(sum[:]))
	})
	method("getThis", func(f frame) goja.Value {
		if raw.IsNullish(f.this) {
			f.this = r.GlobalObject()
		}
		return sloppyOnly(f, f.this)
	})
	method("getTypeName", func(f frame) goja.Value { return textOrNull(s.typeName(f)) })
	method("isAsync", func(f frame) goja.Value { return raw.Bool(f.async) })
	method("isConstructor", func(f frame) goja.Value { return raw.Bool(f.newTarget != nil) })
	method("isEval", func(f frame) goja.Value { return raw.Bool(f.isEval()) })
	// V8 keeps this for built-ins written in JavaScript, and has none left.
	method("isNative", func(frame) goja.Value { return raw.Bool(false) })
	method("isPromiseAll", func(f frame) goja.Value { return raw.Bool(f.element != nil && f.element.Combinator() == "all") })
	method("isToplevel", func(f frame) goja.Value { return raw.Bool(f.newTarget == nil && s.isToplevel(f)) })
	method("toString", func(f frame) goja.Value { return raw.NewStringValue(s.describe(f)) })
}
