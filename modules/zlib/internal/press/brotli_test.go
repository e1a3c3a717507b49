package press

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBrotliEndsAtTheSameByteHoweverItArrives(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for round := range 200 {
		text := randomText(random, random.IntN(1<<random.IntN(16)))
		stream, excess := compress(Brotli, text), randomText(random, random.IntN(1<<random.IntN(8)))
		whole := bytes.NewReader(slices.Concat(stream, excess))
		var pieces []io.Reader
		for left := whole.Len(); left > 0; {
			size := 1 + random.IntN(len(stream))
			pieces, left = append(pieces, io.LimitReader(whole, int64(size))), left-size
		}
		var decoded bytes.Buffer
		unread, err := decodeBrotli(&decoded, io.MultiReader(pieces...), random.IntN(2*len(stream)))
		if left := unread + whole.Len(); err != nil || left != len(excess) || !bytes.Equal(decoded.Bytes(), text) {
			t.Fatalf("round %d: %d bytes left of %d, %d decoded of %d, error %v", round, left, len(excess), decoded.Len(), len(text), err)
		}
	}
}
