package builtins

import (
	"slices"

	"github.com/dop251/goja"

	"minijs/host/engine/internal/raw"
)

// goja sorts in place, with up to twice the comparisons of a merge sort, and
// converts both sides to strings at each one.

func (b *Builtins) fixSort() {
	b.Wrap(b.arrayPrototype, "sort", b.sort)
	b.Wrap(b.arrayPrototype, "toSorted", b.toSorted)
}

func (b *Builtins) sort(call goja.FunctionCall, original raw.Native) goja.Value {
	values := b.sorted(call)
	if values == nil {
		return original(call)
	}
	// The comparison may have changed the array.
	if array := b.ordinary(call.This); array != nil && len(array.Values) == len(values) && array.ObjCount == len(values) {
		copy(array.Values, values)
		return call.This
	}
	for i, value := range values {
		raw.SetKey(call.This.(*goja.Object), raw.Int(i), value, true)
	}
	return call.This
}

func (b *Builtins) toSorted(call goja.FunctionCall, original raw.Native) goja.Value {
	if values := b.sorted(call); values != nil {
		return b.Array(values...)
	}
	return original(call)
}

// sorted returns nil to leave an unusual case to goja.
func (b *Builtins) sorted(call goja.FunctionCall) []goja.Value {
	array, comparison := b.ordinary(call.This), call.Argument(0)
	if array == nil || array.Length < 2 || int(array.Length) != len(array.Values) ||
		slices.Contains(array.Values, nil) || slices.ContainsFunc(array.Values, goja.IsUndefined) {
		return nil
	}
	values := slices.Clone(array.Values)
	if goja.IsUndefined(comparison) {
		sortAsText(values)
		return values
	}
	compare, ok := raw.AssertCallable(comparison)
	if !ok {
		return nil
	}
	pair := make([]goja.Value, 2)
	mergeSort(values, make([]goja.Value, len(values)/2), func(x, y goja.Value) bool {
		pair[0], pair[1] = x, y
		return raw.Defined(compare(goja.FunctionCall{This: goja.Undefined(), Arguments: pair})).ToFloat() < 0
	})
	return values
}

func sortAsText(values []goja.Value) {
	type entry struct {
		text  goja.String
		value goja.Value
	}
	entries := make([]entry, len(values))
	for i, value := range values {
		entries[i] = entry{raw.ToString(value), value}
	}
	mergeSort(entries, make([]entry, len(entries)/2), func(x, y entry) bool { return x.text.CompareTo(y.text) < 0 })
	for i := range values {
		values[i] = entries[i].value
	}
}

// shortRun is the length up to which V8 sorts by insertion. Doing the same makes
// short arrays come out alike even when a comparison is inconsistent.
const shortRun = 63

// mergeSort is stable. It always asks whether a later item precedes an earlier one.
func mergeSort[T any](items, spare []T, precedes func(later, earlier T) bool) {
	if len(items) <= shortRun {
		insertionSort(items, precedes)
		return
	}
	middle := len(items) / 2
	right := items[middle:]
	mergeSort(items[:middle], spare, precedes)
	mergeSort(right, spare, precedes)
	if !precedes(right[0], items[middle-1]) {
		return
	}
	left := append(spare[:0], items[:middle]...)
	for at := 0; len(left) > 0; at++ {
		if len(right) > 0 && precedes(right[0], left[0]) {
			items[at], right = right[0], right[1:]
		} else {
			items[at], left = left[0], left[1:]
		}
	}
}

func insertionSort[T any](items []T, precedes func(later, earlier T) bool) {
	done, descending := 2, precedes(items[1], items[0])
	for done < len(items) && precedes(items[done], items[done-1]) == descending {
		done++
	}
	if descending {
		slices.Reverse(items[:done])
	}
	for ; done < len(items); done++ {
		item, low, high := items[done], 0, done
		for low < high {
			if middle := (low + high) / 2; precedes(item, items[middle]) {
				high = middle
			} else {
				low = middle + 1
			}
		}
		copy(items[low+1:done+1], items[low:done])
		items[low] = item
	}
}
