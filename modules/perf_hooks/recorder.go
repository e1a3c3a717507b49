package perfhooks

// The Go side of a Histogram.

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
	*samples
	// last is when recordDelta last ran, or zero.
	last    time.Duration
	sampler *libuv.Timer
}

// sharedSamples passes through a structured clone as a primitive does.
type sharedSamples struct {
	goja.Value
	samples *samples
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
		r.Lock()
		defer r.Unlock()
		r.recordDelta(loop.PreciseNow())
		r.sampler.Start(interval)
	})
	r.sampler.Unref()
	loop.UpdateTime()
	r.sampler.Start(interval)
}

// recorderMaker returns createRecorder(lowest, highest, figures), which also
// takes another recorder's `shared` in place of those.
func recorderMaker(rt *host.Runtime) engine.Native {
	class := engine.NewClass[recorder](rt.Engine)
	defineRecording(rt, class)
	defineStatistics(rt, class)
	class.Getter("shared", func(r *recorder) goja.Value { return sharedSamples{goja.Null(), r.samples} })
	return func(call goja.FunctionCall) goja.Value {
		object, r := class.New()
		if shared, ok := call.Argument(0).(sharedSamples); ok {
			r.samples = shared.samples
		} else {
			r.samples = &samples{values: hdr.New(call.Argument(0).ToInteger(), call.Argument(1).ToInteger(), int(call.Argument(2).ToInteger()))}
		}
		return object
	}
}

func defineRecording(rt *host.Runtime, class *engine.Class[recorder]) {
	action := func(name string, do func(r *recorder, argument int64)) {
		class.Method(name, 1, func(r *recorder, call goja.FunctionCall) goja.Value {
			argument := call.Argument(0).ToInteger()
			r.Lock()
			defer r.Unlock()
			do(r, argument)
			return nil
		})
	}
	action("record", (*recorder).record)
	action("recordDelta", func(r *recorder, _ int64) { r.recordDelta(rt.Loop.PreciseNow()) })
	action("reset", func(r *recorder, _ int64) {
		r.values.Reset()
		r.exceeds, r.last = 0, 0
	})
	action("startSampling", func(r *recorder, interval int64) { r.sample(rt.Loop, time.Duration(interval)*time.Millisecond) })
	action("stopSampling", func(r *recorder, _ int64) { r.sampler.Close(nil) })
	class.Method("add", 1, func(r *recorder, call goja.FunctionCall) goja.Value {
		// From a copy, so that two locks are never held at once.
		other := class.Of(call.Argument(0))
		other.Lock()
		values, exceeds := hdr.Import(other.values.Export()), other.exceeds
		other.Unlock()
		r.Lock()
		defer r.Unlock()
		r.exceeds += exceeds + r.values.Merge(values)
		return nil
	})
}

func defineStatistics(rt *host.Runtime, class *engine.Class[recorder]) {
	statistic := func(name string, of func(*samples) float64) {
		class.Getter(name, func(r *recorder) goja.Value {
			r.Lock()
			defer r.Unlock()
			return engine.Float(of(r.samples))
		})
	}
	statistic("count", func(s *samples) float64 { return float64(s.values.TotalCount()) })
	statistic("exceeds", func(s *samples) float64 { return float64(s.exceeds) })
	statistic("max", func(s *samples) float64 { return float64(s.values.Max()) })
	statistic("mean", (*samples).mean)
	statistic("stddev", (*samples).stddev)
	statistic("min", func(s *samples) float64 {
		if s.values.TotalCount() == 0 {
			return math.MaxInt64
		}
		return float64(s.values.Min())
	})
	class.Getter("percentiles", func(r *recorder) goja.Value {
		r.Lock()
		defer r.Unlock()
		var pairs []goja.Value
		r.percentiles(func(percentile float64, value int64) {
			pairs = append(pairs, rt.Array(engine.Float(percentile), engine.Int(value)))
		})
		return rt.Array(pairs...)
	})
	class.Method("percentile", 1, func(r *recorder, call goja.FunctionCall) goja.Value {
		percentile := call.Argument(0).ToFloat()
		r.Lock()
		defer r.Unlock()
		// The library rounds a rank to the nearest, and rank 0 has no value.
		return engine.Int(max(r.values.ValueAtPercentile(percentile), r.values.Min()))
	})
}
