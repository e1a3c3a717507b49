package press

import (
	"bytes"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"
)

var formats = []Format{Raw, Zlib, Gzip, Brotli, Zstd}

func optionsFor(format Format, decode bool) Options {
	options := Options{Format: format, Decode: decode, Level: 4, WindowBits: 15, PledgedSize: -1}
	if format == Zstd && decode {
		options.WindowBits = 27
	}
	return options
}

func randomText(random *rand.Rand, size int) []byte {
	text, alphabet := make([]byte, size), 1+random.IntN(256)
	for i := range text {
		text[i] = byte(random.IntN(alphabet))
	}
	return text
}

// feed steps until the codec has no more to say about input.
func feed(codec Codec, input []byte, flush Flush, limit int) (total Result) {
	for {
		result := codec.Step(Request{Input: input[total.Consumed:], Flush: flush, Limit: limit})
		total = Result{Output: append(total.Output, result.Output...), Consumed: total.Consumed + result.Consumed, Err: result.Err}
		if !result.Paused {
			return total
		}
	}
}

func compress(format Format, text []byte) []byte {
	return feed(New(optionsFor(format, false)), text, Finish, 0).Output
}

func TestAnySplitDecodesAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 100 {
		format, text := formats[round%len(formats)], randomText(random, random.IntN(1<<random.IntN(18)))
		decoder, limit := New(optionsFor(format, true)), 64+random.IntN(20000)
		var decoded []byte
		for piece := range slices.Chunk(compress(format, text), 1+random.IntN(1+len(text)/4)) {
			decoded = append(decoded, feed(decoder, piece, Continue, limit).Output...)
		}
		last := feed(decoder, nil, Finish, limit)
		if last.Err != nil || !bytes.Equal(append(decoded, last.Output...), text) {
			t.Fatalf("round %d, %s: %d of %d bytes, error %v", round, format, len(decoded), len(text), last.Err)
		}
	}
}

func TestFlushedDataIsDecodableAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, format := range formats {
		encoder, decoder := New(optionsFor(format, false)), New(optionsFor(format, true))
		for round := range 60 {
			message := randomText(random, random.IntN(1<<random.IntN(17)))
			sent := feed(encoder, message, []Flush{Sync, Full}[random.IntN(2)], 0).Output
			if got := feed(decoder, sent, Continue, 16384); got.Err != nil || !bytes.Equal(got.Output, message) {
				t.Fatalf("%s, message %d: %d of %d bytes, error %v", format, round, len(got.Output), len(message), got.Err)
			}
		}
		decoder.Close()
	}
}

func TestDecoderFindsTheEndOfItsStream(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for round := range 80 {
		format := formats[round%4]
		stream := compress(format, randomText(random, random.IntN(1<<random.IntN(18))))
		got := feed(New(optionsFor(format, true)), slices.Concat(stream, make([]byte, 1+random.IntN(50))), Continue, 1000)
		if got.Err != nil || got.Consumed != len(stream) {
			t.Fatalf("%s: consumed %d of %d, error %v", format, got.Consumed, len(stream), got.Err)
		}
	}
}

func TestEveryTruncationIsReported(t *testing.T) {
	for _, format := range formats {
		stream := compress(format, bytes.Repeat([]byte("cut short "), 40))
		for size := 1; size < len(stream); size++ {
			if got := feed(New(optionsFor(format, true)), stream[:size], Finish, 1000); got.Err == nil {
				t.Errorf("%s: %d of %d bytes passed for a stream", format, size, len(stream))
			}
		}
	}
}

func TestDecodersLeaveNoGoroutines(t *testing.T) {
	before := runtime.NumGoroutine()
	for round := range 50 {
		format := formats[round%len(formats)]
		decoder, stream := New(optionsFor(format, true)), compress(format, make([]byte, 5000))
		decoder.Step(Request{Input: stream[:len(stream)-round%2*3], Limit: 100})
		if round%3 == 0 {
			decoder.Close() // the others are merely dropped
		}
	}
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > before; runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines remain", runtime.NumGoroutine()-before)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for at, format := range formats {
		f.Add(compress(format, []byte("a seed, a seed, a seed")), byte(at))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice byte) {
		decoder := New(optionsFor(formats[int(choice)%len(formats)], true))
		defer decoder.Close()
		got := decoder.Step(Request{Input: data, Flush: Finish, Limit: 4096})
		if len(got.Output) > 4096 || got.Consumed < 0 || got.Consumed > len(data) {
			t.Errorf("%d bytes out, %d of %d consumed", len(got.Output), got.Consumed, len(data))
		}
	})
}
