// Short cuts for arithmetic on integers. Each stands on the first of a few
// instructions and skips the rest, which stay in place for jumps and for other values.

package patch

import (
	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// An operand is a local variable or an integer constant.
type operand struct {
	isLocal bool
	// value is the constant, or goja's number for the variable: negative for an argument.
	value int64
}

func operandOf(load raw.Interface) (operand, bool) {
	switch load.Type() {
	case raw.TypeLoadLocal:
		slot := raw.NumberOf(load)
		return operand{isLocal: true, value: int64(slot)}, slot != 0
	case raw.TypeLoadValue:
		value, ok := raw.AsInt(raw.ConstantOf(load).Value)
		return operand{value: value}, ok
	}
	return operand{}, false
}

func (o operand) read(m *raw.Machine) (int64, bool) {
	switch slot := int(o.value); {
	case !o.isLocal:
		return o.value, true
	case slot > 0:
		return raw.AsInt(m.Stack[m.SB+m.Args+slot])
	case -slot <= m.Args:
		return raw.AsInt(m.Stack[m.SB-slot])
	}
	return 0, false
}

// binary is up to two loads, an operator, and the branch that follows a comparison.
type binary struct {
	fallback
	operands [2]operand
	// loads counts the operands that are not on the stack already.
	loads    int
	operator raw.Type
	// branch is the jump for a false comparison, or 0.
	branch int
}

func binaryAt(code []raw.Interface) *binary {
	var b binary
	for ; b.loads < 2 && b.loads < len(code)-1; b.loads++ {
		loaded, ok := operandOf(code[b.loads])
		if !ok {
			break
		}
		b.operands = [2]operand{b.operands[1], loaded}
	}
	b.operator = code[b.loads].Type()
	if b.operator < raw.TypeAdd || b.operator > raw.TypeNotEqual {
		return nil
	}
	if rest := code[b.loads+1:]; b.operator >= raw.TypeLess && len(rest) > 0 && rest[0].Type() == raw.TypeBranch {
		b.branch = int(raw.JumpOf(rest[0]))
	}
	if b.loads == 0 && b.branch == 0 {
		return nil
	}
	return new(b)
}

func (b *binary) Exec(m *raw.Machine) {
	var left, right int64
	var isLeftInt, isRightInt bool
	base := m.SP - 2 + b.loads
	if b.loads == 2 {
		left, isLeftInt = b.operands[0].read(m)
	} else {
		left, isLeftInt = raw.AsInt(m.Stack[base])
	}
	if b.loads > 0 {
		right, isRightInt = b.operands[1].read(m)
	} else {
		right, isRightInt = raw.AsInt(m.Stack[base+1])
	}
	if !isLeftInt || !isRightInt {
		b.original.Exec(m)
		return
	}
	var result goja.Value
	if b.operator >= raw.TypeLess {
		holds := compare(b.operator, left, right)
		if b.branch != 0 {
			step := 1
			if !holds {
				step = b.branch
			}
			m.SP, m.PC = base, m.PC+b.loads+1+step
			return
		}
		result = raw.Bool(holds)
	} else if result = calculate(b.operator, left, right); result == nil {
		b.original.Exec(m)
		return
	}
	m.SP, m.PC = base, m.PC+b.loads+1
	if base < len(m.Stack) {
		m.Stack[base] = result
		m.SP++
	} else {
		raw.Push(m, result)
	}
}

func compare(operator raw.Type, left, right int64) bool {
	switch operator {
	case raw.TypeLess:
		return left < right
	case raw.TypeLessOrEqual:
		return left <= right
	case raw.TypeGreater:
		return left > right
	case raw.TypeGreaterOrEqual:
		return left >= right
	}
	return (left == right) == (operator == raw.TypeEqual)
}

// calculate returns nil where the result could be NaN or negative zero.
func calculate(operator raw.Type, left, right int64) goja.Value {
	switch operator {
	case raw.TypeAdd:
		return raw.IntToValue(left + right)
	case raw.TypeSubtract:
		return raw.IntToValue(left - right)
	case raw.TypeRemainder:
		if left < 0 || right <= 0 {
			return nil
		}
		return raw.IntToValue(left % right)
	case raw.TypeAnd:
		return raw.IntToValue(int64(int32(left) & int32(right)))
	case raw.TypeOr:
		return raw.IntToValue(int64(int32(left) | int32(right)))
	case raw.TypeShiftLeft:
		return raw.IntToValue(int64(int32(left) << (right & 31)))
	}
	return raw.IntToValue(int64(int32(left) >> (right & 31)))
}

// increment is i++ on a local variable, as a statement.
type increment struct {
	fallback
	variable operand
}

func incrementAt(code []raw.Interface) *increment {
	if len(code) < 3 || code[1].Type() != raw.TypeIncrement || code[2].Type() != raw.TypeStoreLocal {
		return nil
	}
	variable, ok := operandOf(code[0])
	if !ok || !variable.isLocal || variable.value < 0 || variable.value != int64(raw.NumberOf(code[2])) {
		return nil
	}
	return &increment{variable: variable}
}

func (i *increment) Exec(m *raw.Machine) {
	slot := &m.Stack[m.SB+m.Args+int(i.variable.value)]
	if value, ok := raw.AsInt(*slot); ok {
		*slot = raw.IntToValue(value + 1)
		m.PC += 3
	} else {
		i.original.Exec(m)
	}
}
