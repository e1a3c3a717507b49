package interpreter

import (
	"sync/atomic"

	"minijs/host/engine/internal/raw"
)

// byKind is a hash table from Go types to what learn says of a sample. It is filled as types are met, from any goroutine.
type byKind[T any] struct {
	learn   func(sample raw.Interface) T
	buckets [512]atomic.Pointer[learned[T]]
}

type learned[T any] struct {
	kind  raw.Kind
	next  *learned[T]
	facts T
}

func (b *byKind[T]) of(sample raw.Interface) *T {
	bucket := &b.buckets[uint(sample.Kind()>>5)%uint(len(b.buckets))]
	for known := bucket.Load(); known != nil; known = known.next {
		if known.kind == sample.Kind() {
			return &known.facts
		}
	}
	known := &learned[T]{kind: sample.Kind(), facts: b.learn(sample), next: bucket.Load()}
	bucket.Store(known)
	return &known.facts
}
