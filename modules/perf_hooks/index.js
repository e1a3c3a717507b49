// require('perf_hooks').
const { exportLazily } = require('internal/runtime');

exportLazily(exports, require, {
  './performance.js': ['Performance', 'performance'],
  './entry.js': ['PerformanceEntry'],
  './user_timing.js': ['PerformanceMark', 'PerformanceMeasure'],
  './observer.js': ['PerformanceObserver', 'PerformanceObserverEntryList'],
  './resource_timing.js': ['PerformanceResourceTiming'],
  './histogram.js': ['monitorEventLoopDelay', 'createHistogram'],
  './loop.js': ['eventLoopUtilization'],
  './timerify.js': ['timerify'],
});
