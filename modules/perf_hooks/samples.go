package perfhooks

// A histogram's statistics.

import (
	"math"
	"slices"
	"sync"

	hdr "github.com/HdrHistogram/hdrhistogram-go"
)

// samples are a Histogram's values. Its clones share them, also across threads.
type samples struct {
	sync.Mutex
	values *hdr.Histogram
	// exceeds counts the values that were out of range.
	exceeds int64
}

func (s *samples) record(value int64) {
	if s.values.RecordValue(value) != nil {
		s.exceeds++
	}
}

func (s *samples) bars() []hdr.Bar {
	return slices.DeleteFunc(s.values.Distribution(), func(bar hdr.Bar) bool { return bar.Count == 0 })
}

// average is that of f over the middles of the bars. Summing before dividing
// gives Node's last digits, which the library's own mean does not.
func (s *samples) average(f func(value float64) float64) float64 {
	sum := 0.0
	for _, bar := range s.bars() {
		sum += float64(f(float64(bar.From+(bar.To-bar.From+1)/2)) * float64(bar.Count))
	}
	return sum / float64(s.values.TotalCount())
}

func (s *samples) mean() float64 { return s.average(func(value float64) float64 { return value }) }

func (s *samples) stddev() float64 {
	mean := s.mean()
	return math.Sqrt(s.average(func(value float64) float64 { return (value - mean) * (value - mean) }))
}

// percentiles yields the value at 0, 50, 75, 87.5 and so on up to the highest, and at 100.
func (s *samples) percentiles(yield func(percentile float64, value int64)) {
	var seen, value int64
	total, rest := s.values.TotalCount(), 100.0
	for _, bar := range s.bars() {
		seen, value = seen+bar.Count, bar.From
		for ; 100*float64(seen)/float64(total) >= 100-rest; rest /= 2 {
			if yield(100-rest, value); seen == total {
				break
			}
		}
	}
	yield(100, value)
}
