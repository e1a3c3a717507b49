// Package perfhooks is `performance`, its timeline, and measures of the loop.
package perfhooks

import (
	"embed"
	"time"

	"github.com/dop251/goja"

	"minijs/host"
	"minijs/host/engine"
	"minijs/libuv"
)

//go:embed *.js
var source embed.FS

// Module is require('perf_hooks') and the Performance globals.
var Module = host.Module{Name: "perf_hooks", Source: source, Binding: bind, Globals: []host.Global{
	{Name: "performance", File: "performance.js", Enumerable: true},
	{Name: "Performance", File: "performance.js"},
	{Name: "PerformanceEntry", File: "entry.js"},
	{Name: "PerformanceMark", File: "user_timing.js"},
	{Name: "PerformanceMeasure", File: "user_timing.js"},
	{Name: "PerformanceObserver", File: "observer.js"},
	{Name: "PerformanceObserverEntryList", File: "observer.js"},
	{Name: "PerformanceResourceTiming", File: "resource_timing.js"},
}}

func milliseconds(d time.Duration) goja.Value {
	return engine.Float(float64(d) / float64(time.Millisecond))
}

func bind(rt *host.Runtime, binding *goja.Object) {
	engine.Set(binding, "timeOrigin", engine.Float(float64(libuv.SystemClock{}.Origin().UnixMicro())/1000))
	engine.Set(binding, "readyAt", milliseconds(rt.ReadyAt))
	rt.SetFunc(binding, "now", 0, func(goja.FunctionCall) goja.Value { return milliseconds(rt.Loop.PreciseNow()) })
	rt.SetFunc(binding, "loopMetrics", 0, func(goja.FunctionCall) goja.Value {
		metrics, object := rt.Loop.Metrics(), rt.VM.NewObject()
		started, idle := rt.Loop.Utilization()
		engine.Set(object, "started", milliseconds(started))
		engine.Set(object, "idle", milliseconds(idle))
		engine.Set(object, "iterations", engine.Int(metrics.Iterations))
		engine.Set(object, "events", engine.Int(metrics.Events))
		engine.Set(object, "eventsWaiting", engine.Int(metrics.EventsWaiting))
		return object
	})
	rt.SetLazy(binding, "createRecorder", true, func() goja.Value { return rt.Func("createRecorder", 3, recorderMaker(rt)) })
}
