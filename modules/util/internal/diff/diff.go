// Package diff finds a shortest edit script with Myers' greedy algorithm.
//
// Diff libraries choose differently among equally short scripts, and Node's
// assertion messages show this algorithm's choice.
package diff

import "slices"

// An Op says which side an item belongs to, with util.diff's numbers.
type Op int

// The sides.
const (
	OnlyExpected Op = -1
	Both         Op = 0
	OnlyActual   Op = 1
)

// An Edit is one step, at these indices into the two sides.
type Edit struct {
	Op               Op
	Actual, Expected int
}

// maxEdits bounds the search, whose memory is quadratic. Sides that differ by
// more are reported as wholly replaced.
const maxEdits = 4000

// Edits compares sides of the given lengths.
func Edits(actual, expected int, equal func(actual, expected int) bool) []Edit {
	// rounds[d][i] is how far into actual a path gets with d edits, i of them OnlyActual.
	var rounds [][]int32
	for d := 0; d <= maxEdits; d++ {
		reach := make([]int32, d+1)
		rounds = append(rounds, reach)
		for i := range reach {
			_, x := lastEdit(rounds, d, i)
			y := x - (2*i - d)
			for x < actual && y < expected && equal(x, y) {
				x, y = x+1, y+1
			}
			if reach[i] = int32(x); x >= actual && y >= expected {
				return retrace(rounds, i)
			}
		}
	}
	edits := make([]Edit, 0, actual+expected)
	for x := range actual {
		edits = append(edits, Edit{OnlyActual, x, 0})
	}
	for y := range expected {
		edits = append(edits, Edit{OnlyExpected, actual, y})
	}
	return edits
}

// lastEdit picks the edit that leads furthest to rounds[d][i], and says where in
// actual it lands.
func lastEdit(rounds [][]int32, d, i int) (op Op, x int) {
	if d == 0 {
		return Both, 0
	}
	previous := rounds[d-1]
	if i == 0 || i < d && previous[i-1] < previous[i] {
		return OnlyExpected, int(previous[i])
	}
	return OnlyActual, int(previous[i-1]) + 1
}

func retrace(rounds [][]int32, i int) (edits []Edit) {
	for d := len(rounds) - 1; d >= 0; d-- {
		op, start := lastEdit(rounds, d, i)
		diagonal := 2*i - d
		for x := int(rounds[d][i]) - 1; x >= start; x-- {
			edits = append(edits, Edit{Both, x, x - diagonal})
		}
		switch op {
		case OnlyActual:
			edits = append(edits, Edit{op, start - 1, start - diagonal})
			i--
		case OnlyExpected:
			edits = append(edits, Edit{op, start, start - diagonal - 1})
		}
	}
	slices.Reverse(edits)
	return edits
}
