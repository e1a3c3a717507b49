package objects

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minijs/host/engine/internal/raw"
)

func TestShapesThatShareAListSeeOnlyTheirOwnNames(t *testing.T) {
	random, empty := rand.New(rand.NewPCG(1, 2)), newTree()
	for range 2000 {
		shape, names := empty, []Name{}
		for range random.IntN(30) {
			name := "key" + nameOf(int64(len(names)+random.IntN(3)))
			if got, want := shape.Find(name), slices.Index(names, name); got != want {
				t.Fatalf("%v has %s in slot %d", names, name, got)
			} else if want < 0 {
				shape, names = shape.With(name), append(names, name)
			}
		}
		if !slices.Equal(shape.Names(), names) || len(shape.Keys()) != len(names) {
			t.Fatalf("the shape of %v has the names %v", names, shape.Names())
		}
	}
}

func TestMadeUpKeysDoNotGrowShapesWithoutEnd(t *testing.T) {
	r := NewRealm(raw.NewRealm())
	for i := range int64(maxShapes + 1) {
		if shape := r.empty.With("key" + nameOf(i)); (shape == nil) != (i == maxShapes) {
			t.Fatalf("shape %d is %v", i, shape)
		}
	}
	if r.RenewShapes(); r.empty.With("fresh") == nil {
		t.Error("there are no new shapes after the renewal")
	}
}
