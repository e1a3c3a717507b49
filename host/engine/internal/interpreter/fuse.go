// Joining ops, so that values go straight from variables to variables and not over the stack.

package interpreter

import "minijs/host/engine/internal/raw"

// fuse works backwards, so each op meets a successor that has already taken in all that it can.
func (d *decoder) fuse() {
	for pc := len(d.ops) - 2; pc >= 0; pc-- {
		o, next := &d.ops[pc], &d.ops[pc+1]
		switch {
		case o.code == opTest && o.flags&keeps != 0:
			d.followBranch(pc)
		case o.isLoad() && next.code != opGoja && d.inputs[pc+1] > 0:
			o.absorbLoad(next)
			d.inputs[pc] = d.inputs[pc+1] - 1
		case o.decides() && next.code == opTest && next.flags&keeps == 0 && next.load == 0:
			o.absorbTest(next)
		case o.hasResult() && next.code == opMove && next.grow == -1 && next.width == 1:
			o.result, o.flags = next.result, o.flags|next.flags&guarded
			o.cover(next)
		case (o.code == opSet || o.code == opSetElement) && o.flags&keeps != 0 && next.code == opDrop && next.n == 1:
			o.flags &^= keeps
			o.width, o.grow = 2, o.grow-1
		}
	}
}

func (o *op) isLoad() bool { return o.code == opMove && o.grow == 1 }

func (o *op) decides() bool {
	return (o.code == opTest || o.code == opCompare || o.code == opEqual) && o.flags&branches == 0
}

func (o *op) hasResult() bool {
	switch o.code {
	case opGet, opGlobal:
		return o.flags&keeps == 0
	case opLoadOuter, opLoopValue, opTypeof, opLength, opGetElement:
		return true
	}
	return o.decides() || o.code >= opAdd && o.code <= opShiftUnsigned
}

func (o *op) cover(next *op) { o.width, o.grow = o.width+next.width, o.grow+next.grow }

// absorbLoad makes o the op after it, reading from the load's source. The stack is then one lower.
func (o *op) absorbLoad(next *op) {
	source := o.left
	lower := func(x operand) operand {
		if x&baseMask == fromTop {
			return x + operand(raw.CellSize)
		}
		return x
	}
	input := func(x operand) operand {
		if x == last {
			return source
		}
		return lower(x)
	}
	*o = *next
	o.load, o.left, o.right, o.result = source, input(o.left), input(o.right), lower(o.result)
	o.width, o.grow = o.width+1, o.grow+1
	if o.code == opSetElement {
		o.n = int32(input(operand(o.n)))
	} else if o.flags&branches != 0 {
		o.n++
	}
}

// absorbTest takes in a `!` or a branch that tests o's result.
func (o *op) absorbTest(next *op) {
	if o.width+next.width > maxTestWidth {
		return
	}
	if next.flags&truthy == 0 {
		o.flags ^= outcomes
	}
	o.flags |= next.flags & (branches | guarded)
	if o.n = next.n + 1; next.result != last {
		o.result = next.result
	}
	o.cover(next)
}

// maxTestWidth keeps a long row of `!` from overflowing an op's width.
const maxTestWidth = 16

// followBranch serves && and ||, which keep a value only for the next branch to test it again.
func (d *decoder) followBranch(pc int) {
	o := &d.ops[pc]
	if o.n <= 0 || pc+int(o.n) >= len(d.ops) {
		return
	}
	switch target := &d.ops[pc+int(o.n)]; {
	case target.code != opTest || target.flags&branches == 0 || target.load != 0:
		return
	case target.flags&truthy == o.flags&truthy:
		o.n += target.n
		o.flags = target.flags
	default:
		o.n += int32(target.width)
		o.flags &^= keeps
	}
	if o.flags&keeps == 0 {
		d.inputs[pc] = 1
	}
}
