package diff

// Decides what a run amounts to, beside several of node's that it equals none of.

import (
	"fmt"
	"slices"
)

// evidence is what node did in all its runs.
type evidence struct {
	runs  []observation
	noise noise
}

func newEvidence(runs []observation) evidence {
	return evidence{runs, findNoise(each(runs, observation.lines))}
}

func each[T any](runs []observation, part func(observation) T) []T {
	parts := make([]T, len(runs))
	for i, run := range runs {
		parts[i] = part(run)
	}
	return parts
}

func (e evidence) masked(run observation) []string {
	masked, _ := e.noise.mask(run.lines())
	return masked
}

func (e evidence) judge(ours observation) (verdict Verdict, reason string) {
	got, doubt := e.noise.mask(ours.lines())
	alike := slices.DeleteFunc(slices.Clone(e.runs), func(run observation) bool { return run.ending() != ours.ending() })
	switch {
	case contradicts(got, each(e.runs, e.masked)), contradicts(ours.order(), each(e.runs, observation.order)),
		len(alike) == 0 && len(slices.Compact(each(e.runs, observation.ending))) == 1:
		return Different, ""
	case doubt != "":
		return Inconclusive, doubt
	case slices.ContainsFunc(alike, func(run observation) bool {
		return slices.Equal(got, e.masked(run)) && slices.Equal(ours.order(), run.order())
	}):
		return Race, "node varies in some words, such as times or names, and all the rest is equal"
	case isAnotherShuffle(got, each(alike, e.masked)) && isAnotherShuffle(ours.order(), each(alike, observation.order)):
		return Race, fmt.Sprintf("node varies in its order, and this one keeps every sequence that its %d runs share", len(e.runs))
	}
	return Inconclusive, fmt.Sprintf("node varies, and none of its %d runs did this: more --runs may decide", len(e.runs))
}

// forbidsOrderOf reports whether ours parts from each of node's runs where timing has no say.
func (e evidence) forbidsOrderOf(ours observation) bool {
	// A throw leaves ticks queued, behind whatever is due by then.
	threw := slices.ContainsFunc(ours.callbacks, func(c callback) bool { return c.Kind == "'uncaughtException' listener" })
	return !threw && inEvery(e.runs, func(run observation) bool {
		d := orderDifference(run, ours)
		return d != nil && d.isFixed()
	})
}

// An occurrence tells equal items of a sequence apart.
type occurrence[T comparable] struct {
	item T
	nth  int
}

func numbered[T comparable](items []T) []occurrence[T] {
	counts, result := map[T]int{}, make([]occurrence[T], len(items))
	for i, item := range items {
		result[i] = occurrence[T]{item, counts[item]}
		counts[item]++
	}
	return result
}

func positions[T comparable](items []T) map[occurrence[T]]int {
	found := make(map[occurrence[T]]int, len(items))
	for at, item := range numbered(items) {
		found[item] = at
	}
	return found
}

// contradicts reports whether ours lacks something that all the runs have in
// common: their length, an item, or an item's place.
func contradicts[T comparable](ours []T, runs [][]T) bool {
	model := runs[0]
	if len(ours) != len(model) && inEvery(runs, func(run []T) bool { return len(run) == len(model) }) {
		return true
	}
	runsWith, ourPositions := map[occurrence[T]]int{}, positions(ours)
	for _, run := range runs {
		for _, item := range numbered(run) {
			runsWith[item]++
		}
	}
	for at, item := range numbered(model) {
		inPlace := func(run []T) bool { return at < len(run) && run[at] == item.item }
		if _, has := ourPositions[item]; !has && runsWith[item] == len(runs) || inEvery(runs, inPlace) && !inPlace(ours) {
			return true
		}
	}
	return false
}

// longestShuffle bounds the stretch in which isAnotherShuffle compares every pair.
const longestShuffle = 2000

// isAnotherShuffle reports whether the runs and ours all hold the same items, and
// ours keeps each "before" and each "just before" that holds in every run.
func isAnotherShuffle[T comparable](ours []T, runs [][]T) bool {
	if slices.ContainsFunc(runs, func(run []T) bool { return slices.Equal(run, ours) }) {
		return true
	}
	// ranks[r][i] is where run r has our item i.
	items, ranks := numbered(ours), make([][]int, len(runs))
	for r, run := range runs {
		where := positions(run)
		for _, item := range items {
			at, has := where[item]
			if !has || len(run) != len(ours) {
				return false
			}
			ranks[r] = append(ranks[r], at)
		}
	}
	var moved []int
	for i := range items {
		if !inEvery(ranks, func(rank []int) bool { return rank[i] == i }) {
			moved = append(moved, i)
		}
	}
	if len(runs) == 0 || len(moved) > longestShuffle {
		return false
	}
	for _, i := range moved {
		for _, j := range moved {
			isBefore := inEvery(ranks, func(rank []int) bool { return rank[i] < rank[j] })
			if isBefore && (j < i || j != i+1 && inEvery(ranks, func(rank []int) bool { return rank[i]+1 == rank[j] })) {
				return false
			}
		}
	}
	return true
}
