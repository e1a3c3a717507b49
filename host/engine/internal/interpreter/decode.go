// From instructions to ops, one for one.

package interpreter

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"

	"minijs/host/engine/internal/raw"
)

type decoder struct {
	*function
	caches *caches
	pc     int
	// arguments counts those that are sure to have a place on the stack.
	arguments int
	// inputs counts, for each op, the operands that it could read from elsewhere than the stack.
	inputs []int8
}

func (r *Interpreter) decode(f *function) {
	r.allocate()
	code := f.program.Code
	d := &decoder{function: f, caches: &r.caches, inputs: make([]int8, len(code)+1)}
	f.ops, f.constants = make([]op, len(code)+1), []goja.Value{goja.Undefined(), raw.Int(1), raw.Int(-1)}
	for pc, instruction := range code {
		instruction, form := plain(instruction)
		o := &f.ops[pc]
		*o, d.pc, d.inputs[pc] = form.op, pc, form.inputs
		if o.width = 1; form.read != nil {
			form.read(d, o, instruction)
		}
	}
	f.ops[len(code)].code = opEnd
	// No op pushes more than two values, but for those that have added to room.
	f.room += 2*len(code) + 2
	d.fuse()
	d.tabulate()
	d.streamline()
}

func readNumber(_ *decoder, o *op, in raw.Interface)   { o.n = *raw.Content[int32](in) }
func readUndefined(_ *decoder, o *op, _ raw.Interface) { o.left = place(fromConstants, 0) }
func readOne(_ *decoder, o *op, _ raw.Interface)       { o.right = place(fromConstants, 1) }
func readMinusOne(_ *decoder, o *op, _ raw.Interface)  { o.right = place(fromConstants, 2) }
func readCallee(_ *decoder, o *op, _ raw.Interface)    { o.left = place(fromArguments, -2) }
func readTop(_ *decoder, o *op, _ raw.Interface)       { o.left = last }
func readThis(_ *decoder, o *op, _ raw.Interface)      { o.left = receiver }

func readConstant(d *decoder, o *op, in raw.Interface) {
	o.left, d.constants = place(fromConstants, len(d.constants)), append(d.constants, *raw.Content[goja.Value](in))
}

func belowTop(in raw.Interface) operand { return place(fromTop, -1-int(*raw.Content[uint32](in))) }

func readBelowTop(_ *decoder, o *op, in raw.Interface)  { o.left = belowTop(in) }
func writeBelowTop(_ *decoder, o *op, in raw.Interface) { o.result = belowTop(in) }

// local finds a variable on the stack. goja numbers `this` 0, arguments from -1 down, and other variables from 1 up.
func (d *decoder) local(o *op, in raw.Interface) operand {
	number := *raw.Content[int](in)
	switch {
	case number > 0:
		return place(fromLocals, number-1)
	case -number > d.arguments || number == 0 && o.flags&guarded != 0:
		o.code = opGoja
	case number < 0 && in.TypeName() == "loadStack": // which knows no arguments
		o.code = opGoja
	}
	return place(fromArguments, -number-1)
}

func readLocal(d *decoder, o *op, in raw.Interface)  { o.left = d.local(o, in) }
func writeLocal(d *decoder, o *op, in raw.Interface) { o.result = d.local(o, in) }

// localAfterThis is local for a function that has moved its arguments to its scope.
func localAfterThis(o *op, in raw.Interface) operand {
	number := *raw.Content[int](in)
	if number < 0 {
		o.code = opGoja
	}
	return place(fromArguments, number-1)
}

func readLocalAfterThis(_ *decoder, o *op, in raw.Interface)  { o.left = localAfterThis(o, in) }
func writeLocalAfterThis(_ *decoder, o *op, in raw.Interface) { o.result = localAfterThis(o, in) }

// scoped finds a variable in a scope. One that is not in the innermost takes an op of its own.
func scoped(o *op, in raw.Interface, outer opcode) operand {
	const indexBits = 24
	number := *raw.Content[uint32](in)
	if o.n = int32(number >> indexBits); o.n > 0 {
		o.code = outer
	}
	return place(fromScope, int(number&(1<<indexBits-1)))
}

func readScoped(_ *decoder, o *op, in raw.Interface)  { o.left = scoped(o, in, opLoadOuter) }
func writeScoped(_ *decoder, o *op, in raw.Interface) { o.result = scoped(o, in, opStoreOuter) }

func readName(d *decoder, o *op, in raw.Interface) {
	name := *raw.Content[unistring.String](in)
	if o.site = d.caches.newSite(name); o.code == opGet && name == "length" && o.flags&keeps == 0 {
		o.code = opLength
	}
}

func readEntry(d *decoder, o *op, in raw.Interface) {
	if entry := raw.Content[raw.EnterFunction](in); !entry.Extensible && entry.StashSize > 0 {
		d.enter(o, *entry)
	}
}

func readScopelessEntry(d *decoder, o *op, in raw.Interface) {
	entry := raw.Content[raw.EnterScopeless](in)
	d.enter(o, raw.EnterFunction{EnterBlock: raw.EnterBlock{StackSize: entry.StackSize}, NumArgs: entry.Args})
}

func (d *decoder) enter(o *op, entry raw.EnterFunction) {
	if d.pc != 0 {
		return
	}
	o.code, d.entry, d.hasEntry, d.isScopeless = opEnter, entry, true, entry.StashSize == 0
	d.room += int(entry.StackSize + entry.NumArgs)
	if !entry.ArgsToStash {
		d.arguments = int(entry.NumArgs)
	}
}

func readBlock(d *decoder, o *op, in raw.Interface) {
	block := raw.Content[raw.EnterBlock](in)
	o.code, o.n = opClear, int32(block.StackSize)
	if d.room += int(block.StackSize); block.StashSize > 0 {
		o.code = opEnterScope
	}
}

// readBody serves a function whose parameters have defaults, if its body needs no scope of its own.
func readBody(d *decoder, o *op, in raw.Interface) {
	if body := raw.Content[raw.EnterBody](in); body.StashSize == 0 && !body.Extensible && !body.AdjustStack {
		readBlock(d, o, in)
	}
}

// readSuspension keeps the number of an await's instruction in right.
func readSuspension(d *decoder, o *op, in raw.Interface) {
	if raw.Content[raw.YieldMarker](in).ResultType == raw.ResultAwait {
		o.code = opAwait
		keepInstruction(d, o, in)
	}
}

func keepInstruction(d *decoder, o *op, in raw.Interface) {
	o.right, d.instructions = operand(len(d.instructions)), append(d.instructions, in)
}

func readBlockEnd(_ *decoder, o *op, in raw.Interface) {
	block := raw.Content[raw.LeaveBlock](in)
	if o.code, o.n = opDrop, int32(block.StackSize); block.PopStash {
		o.code = opLeaveScope
	}
}

// addHint keeps the number of the op's hint in right.
func addHint(d *decoder, o *op, _ raw.Interface) {
	o.right, d.hints = operand(len(d.hints)), append(d.hints, sizeHint{size: usualSize})
}

func readConstruction(d *decoder, o *op, in raw.Interface) {
	readNumber(d, o, in)
	addHint(d, o, in)
}
