// Fewer turns of the dispatch loop: ops that push two values, and ops that step over jumps and pops.

package interpreter

import "math"

// streamline comes last, since the other passes count on each op's successor being the next instruction.
func (d *decoder) streamline() {
	for pc := range len(d.ops) - 1 {
		d.ops[pc].pairWith(&d.ops[pc+1])
	}
	for pc := len(d.ops) - 2; pc >= 0; pc-- {
		o := &d.ops[pc]
		if o.code == opJump || o.flags&branches != 0 {
			d.followJump(pc)
		}
		o.stepOver(&d.ops[pc+int(o.width)])
	}
}

func (o *op) isLoneLoad() bool { return o.isLoad() && o.width == 1 }

// pairWith joins two loads, as a call has them for its receiver, function and arguments.
func (o *op) pairWith(next *op) {
	switch {
	case !o.isLoneLoad():
	case next.isLoneLoad() && next.left&baseMask != fromTop:
		o.code, o.right = opMoveTwo, next.left
		o.cover(next)
	case next.code == opLoadOuter && next.width == 1:
		o.code, o.flags, o.right, o.left, o.n, o.result = opLoadOuter, keeps, o.left, next.left, next.n, place(fromTop, 1)
		o.cover(next)
	}
}

// followJump takes a forward jump straight to where a jump at its target leads.
func (d *decoder) followJump(pc int) {
	if o := &d.ops[pc]; o.n > 0 && pc+int(o.n) < len(d.ops) && d.ops[pc+int(o.n)].code == opJump {
		o.n += d.ops[pc+int(o.n)].n
	}
}

// stepOver takes in a forward jump, or a pop if nothing else reads how the op changes the stack.
func (o *op) stepOver(next *op) {
	switch {
	case next.code == opJump && next.n > 0 && int(o.width)+int(next.n) <= math.MaxUint8:
		o.width += uint8(next.n)
	case next.code != opDrop || o.flags&branches != 0 || o.code == opSet || o.code == opSetElement:
	case int(o.width)+int(next.width) <= math.MaxUint8 && int(o.grow)+int(next.grow)-int(next.n) >= math.MinInt8:
		o.width, o.grow = o.width+next.width, int8(int(o.grow)+int(next.grow)-int(next.n))
	}
}
