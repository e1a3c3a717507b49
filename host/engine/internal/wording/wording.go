// Package wording turns the messages of the errors that goja throws into V8's.
//
// V8 names things that goja's messages lack. They come from the instruction
// that failed: its operands are still on the stack, and it has a place in the source.
package wording

import (
	"fmt"
	"math"
	"strings"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/patch"
	"minijs/host/engine/internal/raw"
)

// A failure is the state of the interpreter when it throws.
type failure struct {
	*raw.Machine
	message string
	// instruction is the bare name of its Go type. It is empty in a native function.
	instruction string
	source      string
	offset      int
}

// Reword returns V8's message for the error that goja is about to throw.
func Reword(realm *raw.Realm, message string) (reworded string, ok bool) {
	f := failure{Machine: realm.Machine, message: message}
	if program := f.Prg; program != nil && program.Src != nil && f.PC >= 0 && f.PC < len(program.Code) {
		f.instruction = strings.TrimPrefix(patch.Original(program.Code[f.PC]).TypeName(), "_")
		f.source = program.Src.Source()
		f.offset = min(max(raw.SourceOffset(program, f.PC), 0), len(f.source))
	}
	for _, rule := range [...]func(failure) string{access, call, iteration, operator, binding, fixed} {
		if reworded := rule(f); reworded != "" {
			return reworded, true
		}
	}
	return "", false
}

func hasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func (f failure) says(prefixes ...string) bool { return hasPrefix(f.message, prefixes...) }
func (f failure) runs(prefixes ...string) bool { return hasPrefix(f.instruction, prefixes...) }

// nameIn returns the property that an instruction such as getProp carries.
func nameIn(instruction raw.Interface) goja.Value {
	return raw.StringFromName(raw.PropertyOf(patch.Original(instruction)))
}

// member returns the object and key of the property that is being read or written.
func (f failure) member() (object, key goja.Value) {
	switch f.instruction {
	case "getProp", "getPropCallee", "getPropRef", "getPropRefStrict":
		return f.Operand(0), nameIn(patch.Original(f.Prg.Code[f.PC]))
	case "setProp", "setPropP", "setPropStrict", "setPropStrictP":
		return f.Operand(1), nameIn(patch.Original(f.Prg.Code[f.PC]))
	case "getElem", "getElemCallee", "getKey", "getElemRef", "getElemRefStrict":
		return f.Operand(1), f.Operand(0)
	case "setElem", "setElemP", "setElemStrict", "setElemStrictP":
		return f.Operand(2), f.Operand(1)
	}
	return nil, nil
}

const (
	notCoercible       = "Value is not object coercible"
	nullishObject      = "Cannot convert undefined or null to object"
	unnamedNotIterable = " is not iterable (cannot read property Symbol(Symbol.iterator))"
)

func access(f failure) string {
	if f.says(notCoercible) && f.runs("createDestructSrc", "checkObjectCoercible") {
		return destructuring(f)
	}
	object, key := f.member()
	switch {
	case object == nil:
	case raw.IsNullish(object) && f.says("Cannot read property", nullishObject, notCoercible):
		if f.runs("set") {
			return fmt.Sprintf("Cannot set properties of %s (setting '%s')", object, raw.Describe(key))
		}
		if key == goja.Value(goja.SymIterator) {
			return raw.DescribeTyped(object) + unnamedNotIterable
		}
		return fmt.Sprintf("Cannot read properties of %s (reading '%s')", object, raw.Describe(key))
	case f.runs("set") && (f.message == "" || f.says("Cannot assign to read only property")):
		return readOnly(object, key)
	case f.says("Receiver is not an object"):
		kind, _, _ := strings.Cut(raw.DescribeTyped(object), " ")
		return fmt.Sprintf("Cannot create property '%s' on %s '%s'", raw.Describe(key), kind, raw.Describe(object))
	}
	return ""
}

func readOnly(value, key goja.Value) string {
	kind, _, _ := strings.Cut(raw.DescribeTyped(value), " ")
	_, keyRunsCode := key.(*goja.Object)
	for link, _ := value.(*goja.Object); link != nil && !keyRunsCode && raw.TypeOf(link) != raw.TypeProxy; link = link.Prototype() {
		if stored := raw.Own(link, key); stored != nil {
			if property := raw.AsProperty(stored); property != nil && property.Accessor {
				return fmt.Sprintf("Cannot set property %s of %s which has only a getter", raw.Describe(key), raw.Describe(value))
			}
			break
		}
	}
	return fmt.Sprintf("Cannot assign to read only property '%s' of %s '%s'", raw.Describe(key), kind, raw.Describe(value))
}

func destructuring(f failure) string {
	value := f.Operand(0)
	subject, before := chainThrough(f.source, f.offset)
	if !strings.HasSuffix(before, "=") || !strings.HasSuffix(trimEnd(before[:len(before)-1]), "}") {
		subject = raw.DescribeTyped(value)
	}
	for _, next := range f.Prg.Code[f.PC+1 : min(f.PC+5, len(f.Prg.Code))] {
		if next = patch.Original(next); next.TypeName() == "getProp" {
			return fmt.Sprintf("Cannot destructure property '%s' of '%s' as it is %s.", nameIn(next), subject, value)
		}
	}
	return fmt.Sprintf("Cannot destructure '%s' as it is %s.", subject, value)
}

// callee returns the operand beneath the arguments of a call or `new`.
func (f failure) callee() goja.Value {
	if f.instruction != "call" && f.instruction != "new" {
		return nil
	}
	return f.Operand(int(raw.CountOf(patch.Original(f.Prg.Code[f.PC]))))
}

// firstArgument returns that of the native function or constructor that is running.
func (f failure) firstArgument() goja.Value {
	switch {
	case f.instruction == "new":
		if count := int(raw.CountOf(patch.Original(f.Prg.Code[f.PC]))); count > 0 {
			return f.Operand(count - 1)
		}
	case f.Prg == nil && f.SB > 0 && f.SB < f.SP:
		return raw.Defined(f.Stack[f.SB])
	}
	return goja.Undefined()
}

func call(f failure) string {
	const notObject, notCallable = "Value is not an object: ", "Value is not callable: "
	switch {
	case f.runs("call") && f.says("Object has no member", notObject, "Not a function: "):
		if strings.HasPrefix(f.source[f.offset:], "(") {
			chain, _ := chainEndingAt(strings.TrimSuffix(f.source[:f.offset], "?."))
			return chain + " is not a function"
		}
		chain, _ := chainThrough(f.source, f.offset) // a template's tag
		return chain + " is not a function"
	case f.says("Value is not a constructor", notObject) && f.runs("new") && raw.ConstructorOf(f.callee()) == nil:
		return constructorAt(f.source, f.offset) + " is not a constructor"
	case f.says("Class constructor cannot"):
		if class, ok := f.callee().(*goja.Object); ok {
			return "Class constructor " + raw.FunctionName(class) + " cannot be invoked without 'new'"
		}
	case f.says("Class extends value is not"):
		return "Class extends value " + raw.Describe(f.Operand(0)) + " is not a constructor or null"
	case f.says(notObject, notCallable) && raw.CalledFrom(raw.InToCallable):
		if class, ok := f.callee().(*goja.Object); ok && raw.FunctionName(class) == "Promise" {
			return "Promise resolver " + raw.Describe(f.firstArgument()) + " is not a function"
		}
		if argument := f.firstArgument(); !raw.IsCallable(argument) {
			return raw.DescribeTyped(argument) + " is not a function"
		}
		return f.message[strings.IndexByte(f.message, ':')+2:] + " is not a function"
	}
	return ""
}

func iteration(f failure) string {
	if entry, ok := strings.CutPrefix(f.message, "Value is not an object: "); ok &&
		(raw.CalledFrom(raw.InNewMap) || raw.CalledFrom(raw.InFromEntries)) {
		return "Iterator value " + entry + " is not an entry object"
	}
	if !f.says("object is not iterable") && (!f.says(nullishObject) || !raw.CalledFrom(raw.InGetIterator)) {
		return ""
	}
	if f.instruction == "" || f.instruction == "new" {
		return raw.DescribeTyped(f.firstArgument()) + unnamedNotIterable
	}
	chain, before := chainThrough(f.source, f.offset)
	switch callee, isCall := strings.CutSuffix(chain, "(...)"); {
	case f.runs("pushSpread"):
		return "Spread syntax requires ...iterable[Symbol.iterator] to be a function"
	case !strings.HasSuffix(before, "of") && !strings.HasSuffix(before, "...") && !strings.HasSuffix(before, "="):
		return raw.DescribeTyped(f.Operand(0)) + unnamedNotIterable
	case isCall:
		return callee + " is not a function or its return value is not iterable"
	}
	return chain + " is not iterable"
}

func operator(f failure) string {
	switch {
	case f.instruction == "op_in" && f.says("Value is not an object"):
		return fmt.Sprintf("Cannot use 'in' operator to search for '%s' in %s", raw.Describe(f.Operand(1)), raw.Describe(f.Operand(0)))
	case f.instruction == "op_instanceof" && f.says("Value is not an object"):
		return "Right-hand side of 'instanceof' is not an object"
	case f.says("Expecting a function in instanceof check"):
		return "Right-hand side of 'instanceof' is not callable"
	case f.runs("delete") && f.says("Cannot delete property") && strings.HasSuffix(f.message, "]"):
		object := f.Operand(0)
		if f.runs("deleteElem") {
			object = f.Operand(1)
		}
		return f.message[:strings.LastIndex(f.message, " of ")] + " of " + raw.Describe(object)
	}
	return ""
}

func binding(f failure) string {
	if !f.says("Cannot access a variable before") {
		return ""
	}
	switch name := nameAt(f.source, f.offset); name {
	case "":
		return ""
	case "this", "super":
		return superFirst
	default:
		return "Cannot access '" + name + "' before initialization"
	}
}

const superFirst = "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"

// fixed rewords the messages that need nothing from the interpreter.
func fixed(f failure) string {
	switch {
	case f.says("Must call super constructor"):
		return superFirst
	case f.says("Could not convert") && strings.HasSuffix(f.message, "to primitive"):
		return "Cannot convert object to primitive value"
	case f.says("Cannot write private member"):
		return strings.Replace(f.message, " from ", " to ", 1)
	case f.says("Promise self-resolution"):
		return "Chaining cycle detected for promise #<Promise>"
	case f.says("Illegal generator state"):
		return "Generator is already running"
	case f.says("Invalid array or string length"):
		return "Invalid array length"
	case f.says("exponent must be positive"):
		return "Exponent must be non-negative"
	case f.says("No initial value", "Reduce of empty array"):
		return "Reduce of empty array with no initial value"
	case f.says("Invalid time value", "Invalid Date"):
		return "Invalid time value"
	case f.says("Invalid value used as weak map key", "Invalid value used in weak set"):
		plain, _, _ := strings.Cut(f.message, ":")
		return plain
	case f.says("toFixed() precision"):
		return "toFixed() digits argument must be between 0 and 100"
	case f.says("The normalization form"):
		return f.message + "."
	case f.says("Index ") && strings.HasSuffix(f.message, "is out of bounds"):
		return "Offset is outside the bounds of the DataView"
	case f.says("Source is too large"):
		return "offset is out of bounds"
	case f.says("Malformed URI"):
		return "URI malformed"
	case f.says("Cannot convert ") && strings.HasSuffix(f.message, "to a BigInt") && goja.IsNumber(f.firstArgument()) && f.firstArgument().ToFloat() != math.Trunc(f.firstArgument().ToFloat()):
		return fmt.Sprintf("The number %s cannot be converted to a BigInt because it is not an integer", f.firstArgument())
	case f.says(notCoercible):
		return nullishObject
	}
	return ""
}
