package interpreter

import (
	"sync/atomic"

	"minijs/host/engine/internal/raw"
)

const bucketCount = 512

// byKind is a hash table from Go types to what learn says of a sample. It is filled as types are met, from any goroutine.
type byKind[T any] struct {
	learn   func(sample raw.Interface) T
	buckets [bucketCount]atomic.Pointer[learned[T]]
	// unknown stays the zero value.
	unknown T
}

type learned[T any] struct {
	kind  raw.Kind
	next  *learned[T]
	facts T
}

func (b *byKind[T]) of(sample raw.Interface) *T {
	bucket := &b.buckets[sample.Kind()>>5%bucketCount]
	for known := bucket.Load(); known != nil; known = known.next {
		if known.kind == sample.Kind() {
			return &known.facts
		}
	}
	known := &learned[T]{kind: sample.Kind(), facts: b.learn(sample), next: bucket.Load()}
	bucket.Store(known)
	return &known.facts
}

// peek gives the zero value for a type that has not been met.
func (b *byKind[T]) peek(kind raw.Kind) *T {
	for known := b.buckets[kind>>5%bucketCount].Load(); known != nil; known = known.next {
		if known.kind == kind {
			return &known.facts
		}
	}
	return &b.unknown
}
