const { defineLazy } = require('internal/runtime');

const files = {
  './performance.js': ['Performance', 'performance'],
  './entry.js': ['PerformanceEntry'],
  './user_timing.js': ['PerformanceMark', 'PerformanceMeasure'],
  './observer.js': ['PerformanceObserver', 'PerformanceObserverEntryList'],
  './resource_timing.js': ['PerformanceResourceTiming'],
  './histogram.js': ['monitorEventLoopDelay', 'createHistogram'],
  './loop.js': ['eventLoopUtilization'],
  './timerify.js': ['timerify'],
};

for (const [file, names] of Object.entries(files)) {
  for (const name of names) defineLazy(exports, name, () => require(file)[name]);
}
