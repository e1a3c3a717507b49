// Switch statements, which goja compiles to a comparison for each case in turn.

package interpreter

import (
	"maps"
	"slices"

	"minijs/host/engine/internal/raw"
)

const (
	// fewCases are compared faster than they are looked up.
	fewCases = 4
	// maxTableGaps bounds the size of a table, as a multiple of its cases.
	maxTableGaps = 32
)

// A jumpTable stands for a row of cases that are integers. Its jumps count from the first.
type jumpTable struct {
	least     int64
	jumps     []int32
	otherwise int32
}

func (t *jumpTable) jumpFor(n int64) int32 {
	if at := uint64(n - t.least); at < uint64(len(t.jumps)) {
		return t.jumps[at]
	}
	return t.otherwise
}

// integerCase returns the label of an op that compares the top of the stack with one, and jumps onward if they differ.
func (d *decoder) integerCase(o *op) (label int64, ok bool) {
	if o.code != opEqual || o.flags != falsy|branches || o.grow != 0 || o.n <= 0 || o.left != last || o.right&baseMask != fromConstants {
		return 0, false
	}
	return raw.AsInt(d.constants[int(o.right)/raw.CellSize])
}

// tabulate follows fuse. It keeps the number of an op's table in right.
func (d *decoder) tabulate() {
	tabulated := map[int]bool{}
	for first := range d.ops {
		if _, isCase := d.integerCase(&d.ops[first]); !isCase || tabulated[first] {
			continue
		}
		jumps, pc := map[int64]int32{}, first
		for label, isCase := d.integerCase(&d.ops[pc]); isCase; label, isCase = d.integerCase(&d.ops[pc]) {
			if _, isRepeated := jumps[label]; !isRepeated {
				jumps[label] = int32(pc-first) + int32(d.ops[pc].width)
			}
			tabulated[pc] = true
			pc += int(d.ops[pc].n)
		}
		labels := slices.Sorted(maps.Keys(jumps))
		span := labels[len(labels)-1] - labels[0] + 1
		if len(labels) <= fewCases || span > int64(maxTableGaps*len(labels)) {
			continue
		}
		table := jumpTable{least: labels[0], otherwise: int32(pc - first)}
		table.jumps = slices.Repeat([]int32{table.otherwise}, int(span))
		for label, jump := range jumps {
			table.jumps[label-table.least] = jump
		}
		d.ops[first].code, d.ops[first].right, d.tables = opSwitch, operand(len(d.tables)), append(d.tables, table)
	}
}
