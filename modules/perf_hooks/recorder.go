package perfhooks

import (
	"math"
	"time"

	hdr "github.com/HdrHistogram/hdrhistogram-go"
	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

// A recorder is the state behind a Histogram.
type recorder struct {
	values *hdr.Histogram
	// exceeds counts the values that were out of range.
	exceeds int64
	// last is when recordDelta last ran, or zero.
	last    time.Duration
	sampler *libuv.Timer
}

func (r *recorder) record(value int64) {
	if r.values.RecordValue(value) != nil {
		r.exceeds++
	}
}

func (r *recorder) recordDelta(now time.Duration) {
	if r.last != 0 {
		r.record(int64(now - r.last))
	}
	r.last = now
}

// sample records the time between runs of a timer, which a busy loop stretches.
// The timer does not keep the loop alive.
func (r *recorder) sample(loop *libuv.Loop, interval time.Duration) {
	r.sampler = libuv.NewTimer(loop, func() {
		r.recordDelta(loop.PreciseNow())
		r.sampler.Start(interval)
	})
	r.sampler.Unref()
	loop.UpdateTime()
	r.sampler.Start(interval)
}

// percentiles lists the value at 0, 50, 75, 87.5 and so on, up to the highest.
func (r *recorder) percentiles(rt *host.Runtime) goja.Value {
	var pairs []goja.Value
	total := float64(r.values.TotalCount())
	add := func(percentile float64, value int64) {
		pairs = append(pairs, rt.Array(engine.Float(percentile), engine.Int(value)))
	}
	for rest := 100.0; total > 0; rest /= 2 {
		value := r.values.ValueAtPercentile(100 - rest)
		if rest == 100 {
			value = r.values.Min()
		}
		add(100-rest, value)
		if r.values.ValuesAreEquivalent(value, r.values.Max()) || rest/100*total < 0.5 {
			break
		}
	}
	add(100, r.values.ValueAtPercentile(100))
	return rt.Array(pairs...)
}

// recorderMaker returns createRecorder(lowest, highest, figures).
func recorderMaker(rt *host.Runtime) engine.Native {
	class := engine.NewClass[recorder](rt.Engine)
	action := func(name string, do func(r *recorder, argument goja.Value)) {
		class.Method(name, 1, func(r *recorder, call goja.FunctionCall) goja.Value {
			do(r, call.Argument(0))
			return nil
		})
	}
	action("record", func(r *recorder, value goja.Value) { r.record(value.ToInteger()) })
	action("recordDelta", func(r *recorder, _ goja.Value) { r.recordDelta(rt.Loop.PreciseNow()) })
	action("add", func(r *recorder, other goja.Value) {
		r.exceeds += class.Of(other).exceeds + r.values.Merge(class.Of(other).values)
	})
	action("reset", func(r *recorder, _ goja.Value) {
		r.values.Reset()
		r.exceeds, r.last = 0, 0
	})
	action("startSampling", func(r *recorder, interval goja.Value) {
		r.sample(rt.Loop, time.Duration(interval.ToInteger())*time.Millisecond)
	})
	action("stopSampling", func(r *recorder, _ goja.Value) { r.sampler.Close(nil) })

	// These have Node's values for an empty histogram.
	statistic := func(name string, empty float64, of func(*hdr.Histogram) float64) {
		class.Getter(name, func(r *recorder) goja.Value {
			if r.values.TotalCount() == 0 {
				return engine.Float(empty)
			}
			return engine.Float(of(r.values))
		})
	}
	statistic("count", 0, func(h *hdr.Histogram) float64 { return float64(h.TotalCount()) })
	statistic("min", math.MaxInt64, func(h *hdr.Histogram) float64 { return float64(h.Min()) })
	statistic("max", 0, func(h *hdr.Histogram) float64 { return float64(h.Max()) })
	statistic("mean", math.NaN(), (*hdr.Histogram).Mean)
	statistic("stddev", math.NaN(), (*hdr.Histogram).StdDev)
	class.Getter("exceeds", func(r *recorder) goja.Value { return engine.Int(r.exceeds) })
	class.Getter("percentiles", func(r *recorder) goja.Value { return r.percentiles(rt) })
	class.Method("percentile", 1, func(r *recorder, call goja.FunctionCall) goja.Value {
		// The library rounds a rank to the nearest, and rank 0 has no value.
		return engine.Int(max(r.values.ValueAtPercentile(call.Argument(0).ToFloat()), r.values.Min()))
	})

	return func(call goja.FunctionCall) goja.Value {
		object, r := class.New()
		r.values = hdr.New(call.Argument(0).ToInteger(), call.Argument(1).ToInteger(), int(call.Argument(2).ToInteger()))
		return object
	}
}
