// The dispatch loop.

package interpreter

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// maxInt is the greatest number that goja keeps as an integer.
const maxInt = 1 << 53

// dispatch runs hot functions. It returns when the machine comes to a cold one, halts or is interrupted.
//
// Its cases make no calls, so that Go keeps the variables in registers. Each
// either finishes its op, or goes to slow before it has changed anything. All
// that calls does so with the machine's registers up to date, and goes on at reload.
//
//nolint:gocyclo,funlen,gocognit // one function, for the sake of those registers
func (r *Interpreter) dispatch() {
	var (
		from               bases
		o                  *op
		top                *raw.Cell
		left, right, value raw.Cell
		outcome            flags
		n                  int64
		x, y               float64
		ok                 bool
	)
reload:
	{
		m, f := r.machine, r.current
		if m.Prg != f.program {
			if f = r.recentFunction(m.Prg); f == nil || f.ops == nil {
				return
			}
			r.current = f
		}
		if uint(m.PC) >= uint(len(f.ops)) || r.isInterrupted() {
			return
		}
		if m.SP+m.Args+f.room > len(m.Stack) {
			r.growStack(f)
			goto reload
		}
		bottom := raw.FirstCell(m.Stack)
		o, top = &f.ops[m.PC], raw.Neighbour(bottom, m.SP)
		from[fromArguments], from[fromLocals] = raw.Neighbour(bottom, m.SB+1), raw.CellAt(&m.Stack[m.SB+1+m.Args])
		from[fromScope], from[fromConstants] = raw.FirstCell(m.Scope().Values), raw.FirstCell(f.constants)
	}

execute:
	from[fromTop] = top
	switch o.code {
	case opEnd:
		r.save(o, top)
		return

	case opMove:
		if value = *from.at(o.left); value.Kind != 0 {
			goto store
		}
	case opMoveTwo:
		if left, right = *from.at(o.left), *from.at(o.right); left.Kind != 0 && right.Kind != 0 {
			*top, *raw.Neighbour(top, 1) = left, right
			goto advance
		}
	case opLoadOuter:
		if value = *outerVariable(r.machine.Scope(), o.n, o.left); value.Kind == 0 {
			goto slow
		} else if o.flags&keeps == 0 {
			goto store
		} else if left = *from.at(o.right); left.Kind != 0 {
			goto found
		}
	case opGlobal:
		if link := o.site.link; link.start == r.realm.GlobalObject() && link.property != absent && r.seesGlobal(o.site) {
			if left, value = raw.Undefined, *raw.CellAt(&link.property.Value); value.Kind != 0 {
				goto found
			}
		}
	case opLoopValue:
		if value = *raw.CellAt(&r.innermostLoop().Val); value.Kind != 0 {
			goto store
		}
	case opStoreOuter:
		variable := outerVariable(r.machine.Scope(), o.n, o.result)
		if value = *from.at(o.left); value.Kind != 0 && (o.flags&guarded == 0 || variable.Kind != 0) {
			*variable = value
			goto advance
		}
	case opClear:
		for range o.n {
			*top, top = raw.Cell{}, raw.Neighbour(top, 1)
		}
		goto advance
	case opDrop:
		top = raw.Neighbour(top, -int(o.n))
		goto advance
	case opJump:
		goto jump
	case opSwitch:
		if left = *from.at(last); left.Kind == raw.KindInt {
			o = raw.Neighbour(o, int(r.current.tables[o.right].jumpFor(left.Int())))
			goto execute
		}
	case opExpectObject:
		if from.at(o.left).Kind == raw.KindObject {
			goto advance
		}
	case opExpectInt:
		if from.at(o.left).Kind == raw.KindInt {
			goto advance
		}
	case opExpectText:
		if from.at(o.left).Kind == raw.KindASCII {
			goto advance
		}

	case opTest:
		switch left = *from.at(o.left); left.Kind {
		case raw.KindBool:
			ok = left.Bool()
		case raw.KindObject:
			ok = true
		case raw.KindUndefined, raw.KindNull:
			ok = false
		case raw.KindInt:
			ok = left.Int() != 0
		case raw.KindASCII:
			ok = left.ASCII() != ""
		default:
			goto slow
		}
		goto tested
	case opEqual:
		if left, right = *from.at(o.left), *from.at(o.right); left.Kind != right.Kind {
			if left.Kind == 0 || right.Kind == 0 {
				goto slow
			}
			if isNullish(left) || isNullish(right) || o.flags&loose == 0 && (isOnlyOfItsKind(left) || isOnlyOfItsKind(right)) {
				ok = o.flags&loose != 0 && isNullish(left) && isNullish(right)
				goto tested
			}
			goto floats
		}
		switch left.Kind {
		case raw.KindInt:
			ok = left.Int() == right.Int()
		case raw.KindObject:
			if ok = left == right; !ok && !raw.IsOwnBody(left.Object()) && !traitsOf(left).isItself {
				goto slow
			}
		case raw.KindASCII:
			if len(left.ASCII()) > shortText && len(right.ASCII()) > shortText {
				goto slow
			}
			ok = left == right || sameText(left.ASCII(), right.ASCII())
		case raw.KindUndefined, raw.KindNull:
			ok = true
		case raw.KindBool:
			ok = left.Bool() == right.Bool()
		case raw.KindSymbol:
			ok = left == right
		default:
			goto floats
		}
		goto tested
	case opCompare:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			outcome = compareInts(left.Int(), right.Int())
			goto decided
		}
		goto floats
	case opTypeof:
		if left = *from.at(o.left); left.Kind == raw.KindObject {
			value = traitsOf(left).typeName
		} else {
			value = typeOfPrimitive(left.Kind)
		}
		if value.Kind != 0 {
			goto store
		}

	case opAdd:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = left.Int() + right.Int()
			goto integer
		}
		goto floats
	case opSubtract:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = left.Int() - right.Int()
			goto integer
		}
		goto floats
	case opMultiply, opDivide:
		left, right = *from.at(o.left), *from.at(o.right)
		goto floats
	case opRemainder:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) && right.Int() > 0 {
			if n = left.Int() % right.Int(); n != 0 || left.Int() >= 0 { // or else it is -0
				goto integer
			}
		}
	case opAnd:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = int64(int32(left.Int() & right.Int()))
			goto integer
		}
	case opOr:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = int64(int32(left.Int() | right.Int()))
			goto integer
		}
	case opXor:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = int64(int32(left.Int() ^ right.Int()))
			goto integer
		}
	case opShiftLeft:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = int64(int32(left.Int()) << (right.Int() & 31))
			goto integer
		}
	case opShiftRight:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = int64(int32(left.Int()) >> (right.Int() & 31))
			goto integer
		}
	case opShiftUnsigned:
		if left, right = *from.at(o.left), *from.at(o.right); areInts(left, right) {
			n = int64(uint32(left.Int()) >> (right.Int() & 31))
			goto integer
		}

	case opLength:
		if left = *from.at(o.left); left.Kind == raw.KindASCII {
			n = int64(len(left.ASCII()))
			goto integer
		} else if left.Kind == raw.KindWide {
			n = int64(len(left.Wide()))
			goto integer
		} else if array := asArray(left); array != nil {
			n = int64(array.Length)
			goto integer
		} else if link := o.site.link; link.property.GetterFunc == r.builtins.viewLength && left.Kind == raw.KindObject && traitsOf(left).isTypedArray {
			if view := raw.Body[raw.TypedArray](left.Object()); link.start == view.Prototype && len(view.Values) == 0 && view.ViewedArrayBuf.Data != nil {
				n = int64(view.Length)
				goto integer
			}
		}
		fallthrough
	case opGet:
		var holder *goja.Object
		left = *from.at(o.left)
		if object, site := asShaped(left), o.site; object != nil {
			if site.shape != object.Shape && !r.recallSlot(site, object.Shape) {
				goto slow
			}
			if site.slot >= 0 {
				if value = *raw.Neighbour(raw.FirstCell(object.Slots), site.slot); value.Kind == raw.KindProperty {
					goto slow
				}
				goto found
			}
			holder = object.Prototype
		} else if left.Kind == raw.KindObject && site.link.start == left.Object() {
			holder = left.Object()
		} else if site.atom.isBuiltIn {
			goto slow
		} else if array := asArray(left); array != nil && len(array.PropNames) == 1 {
			holder = array.Prototype
		} else if left.Kind == raw.KindASCII || left.Kind == raw.KindWide {
			holder = r.builtins.stringPrototype
		} else if left.Kind == raw.KindObject && traitsOf(left).hasMap && len(raw.Body[raw.Base](left.Object()).Values) == 0 {
			holder = raw.Body[raw.Base](left.Object()).Prototype
		}
		if holder == nil || o.site.link.start != holder && !r.recallLink(o.site, holder) || o.site.link.property.GetterFunc != nil {
			goto slow
		}
		// goja has a value of its own for a missing method.
		if value = *raw.CellAt(&o.site.link.property.Value); value.Kind != 0 && (o.flags&keeps == 0 || value.Kind == raw.KindObject) {
			goto found
		}
	case opSet:
		object, site := asShaped(*from.at(o.left)), o.site
		if value = *from.at(o.right); object == nil || value.Kind == 0 || site.shape != object.Shape && !r.recallSlot(site, object.Shape) {
			goto slow
		}
		if site.slot >= 0 {
			slot := raw.Neighbour(raw.FirstCell(object.Slots), site.slot)
			if slot.Kind == raw.KindProperty {
				goto slow
			}
			*slot = value
		} else {
			count := len(object.Slots)
			if site.next == nil || count >= cap(object.Slots) || o.flags&loose == 0 &&
				(site.link.start != object.Prototype && !r.recallLink(site, object.Prototype) || !site.link.property.Writable) {
				goto slow
			}
			object.Shape, object.Slots = site.next, object.Slots[:count+1]
			*raw.CellAt(&object.Slots[count]) = value
		}
		goto assigned
	case opGetElement:
		left, right = *from.at(o.left), *from.at(o.right)
		if element := elementOf(asArray(left), right); element != nil {
			if value = *element; value.Kind != 0 && value.Kind != raw.KindProperty {
				goto store
			}
		} else if left.Kind == raw.KindObject && right.Kind == raw.KindInt && traitsOf(left).isTypedArray {
			view := raw.Body[raw.TypedArray](left.Object())
			bytes, format := elementBytes(view, right.Int()), knownFormats.peek(view.TypedArray.Kind())
			if bytes == nil || format.size == 0 {
				goto slow
			} else if format.size == floatSize {
				x = *raw.NumberIn[float64](bytes)
				goto number
			}
			n = (readUnsigned(bytes, format.size) ^ format.sign) - format.sign
			goto integer
		}
	case opSetElement:
		left, right, value = *from.at(o.left), *from.at(o.right), *from.at(operand(o.n))
		if element := elementOf(asArray(left), right); element != nil {
			if value.Kind != 0 && element.Kind != 0 && element.Kind != raw.KindProperty {
				*element = value
				goto assigned
			}
		} else if left.Kind == raw.KindObject && right.Kind == raw.KindInt && traitsOf(left).isTypedArray {
			view := raw.Body[raw.TypedArray](left.Object())
			bytes, format := elementBytes(view, right.Int()), knownFormats.peek(view.TypedArray.Kind())
			if x, ok = toFloat(value); !ok || bytes == nil || format.size == 0 {
				goto slow
			} else if format.size == floatSize {
				*raw.NumberIn[float64](bytes) = x
				goto assigned
			} else if value.Kind == raw.KindInt {
				writeInteger(bytes, format.size, value.Int())
				goto assigned
			}
		}

	case opCall:
		r.save(o, top)
		if o, top = r.call(int(o.n), top, &from); o != nil {
			goto execute
		}
		goto reload
	case opReturn:
		if value = *from.at(o.left); value.Kind != 0 {
			*raw.Neighbour(from[fromArguments], -2) = value
			r.leave()
			goto reload
		}
	}

slow:
	// Put the loads that the op absorbed on the stack after all, to come to a single instruction.
	for ; o.load != 0 && from.at(o.load).Kind != 0; o = raw.Neighbour(o, 1) {
		*top = *from.at(o.load)
		top = raw.Neighbour(top, 1)
		from[fromTop] = top
	}
	r.save(o, top)
	if handle := handlers[o.code]; handle == nil || o.load != 0 || !handle(r, o) {
		r.leaveToGoja()
	}
	goto reload

floats:
	if x, ok = toFloat(left); !ok {
		goto slow
	}
	if y, ok = toFloat(right); !ok {
		goto slow
	}
	switch o.code {
	case opAdd:
		x += y
	case opSubtract:
		x -= y
	case opMultiply:
		x *= y
	case opDivide:
		x /= y
	default:
		outcome = compareFloats(x, y)
		goto decided
	}
number:
	if size := math.Abs(x); !(size < maxInt || size > maxInt) { // NaN, or rounded where goja's integers end
		goto slow
	} else if n = int64(x); size > maxInt || float64(n) != x || math.Float64bits(x) == 1<<63 {
		value.Kind, n = raw.KindFloat, int64(math.Float64bits(x))
		goto box
	}

integer:
	if raw.IsSmallInt(n) {
		value = raw.SmallInt(n)
		goto store
	}
	if n > maxInt || n < -maxInt {
		goto slow
	}
	value.Kind = raw.KindInt
box:
	if r.boxes.Left == 0 {
		r.save(o, top)
		r.boxes.Refill()
		goto reload
	}
	value = r.boxes.Take(value.Kind, uint64(n))
	goto store

found:
	if o.flags&keeps != 0 {
		*raw.Neighbour(from.at(o.result), -1) = left
	}
	goto store

assigned:
	if o.flags&keeps != 0 {
		*raw.Neighbour(top, int(o.grow)-1) = value
	}
	goto advance

tested:
	if outcome = unordered; ok {
		outcome = truthy
	}
decided:
	if ok = o.flags&outcome != 0; o.flags&branches == 0 {
		if value = raw.False; ok {
			value = raw.True
		}
		goto store
	}
	if !ok {
		goto advance
	}
	if o.flags&keeps == 0 {
		top = raw.Neighbour(top, int(o.grow))
	}
jump:
	if o.n > 0 {
		o = raw.Neighbour(o, int(o.n))
		goto execute
	}
	// Every loop comes by here.
	if o = raw.Neighbour(o, int(o.n)); r.isInterrupted() || r.lacksRoom(top) {
		r.save(o, top)
		goto reload
	}
	goto execute

store:
	if result := from.at(o.result); o.flags&guarded == 0 || result.Kind != 0 {
		*result = value
	} else {
		goto slow
	}
advance:
	top, o = raw.Neighbour(top, int(o.grow)), raw.Neighbour(o, int(o.width))
	goto execute
}

// save brings the machine's registers up to date.
func (r *Interpreter) save(o *op, top *raw.Cell) {
	r.machine.PC, r.machine.SP = raw.Distance(&r.current.ops[0], o), raw.Distance(raw.FirstCell(r.machine.Stack), top)
}

func (r *Interpreter) lacksRoom(top *raw.Cell) bool {
	return raw.Distance(raw.FirstCell(r.machine.Stack), top)+r.current.room > len(r.machine.Stack)
}

func (r *Interpreter) growStack(f *function) {
	m := r.machine
	m.Stack = slices.Grow(m.Stack, max(m.SP+m.Args+f.room-len(m.Stack), 0))
	m.Stack = m.Stack[:cap(m.Stack)]
}

func (r *Interpreter) leaveToGoja() {
	behindGate(r.machine.Prg.Code[r.machine.PC]).Exec(r.machine)
}

// A handler does the work of a single instruction, with its operands on the stack.
// It returns false to leave the instruction to goja, before any script could tell.
type handler func(r *Interpreter, o *op) bool

var handlers = [opcodeCount]handler{
	opGet: (*Interpreter).get, opLength: (*Interpreter).get, opSet: (*Interpreter).set, opGlobal: (*Interpreter).global,
	opEqual: (*Interpreter).meet, opTypeof: (*Interpreter).meet,
	opGetElement: (*Interpreter).getElement, opSetElement: (*Interpreter).setElement,
	opEnter: (*Interpreter).enter, opEnterScope: (*Interpreter).enterScope,
	opLeaveScope: (*Interpreter).leaveScope, opCopyScope: (*Interpreter).copyScope,
	opNewObject: (*Interpreter).newObject, opNewArray: (*Interpreter).newArray, opAppend: (*Interpreter).appendItem,
	opClosure: (*Interpreter).newClosure, opNew: (*Interpreter).construct, opSuper: (*Interpreter).constructSuper,
	opSpread: (*Interpreter).spread, opArguments: (*Interpreter).newArguments,
	opAwait:     (*Interpreter).await,
	opEnumerate: (*Interpreter).enumerate, opNextValue: (*Interpreter).nextValue,
}
