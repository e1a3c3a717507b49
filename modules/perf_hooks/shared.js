// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './entry.js': ['PerformanceEntry', 'internal', 'timeline'],
  './loop.js': ['utilizationOf'],
  './observer.js': ['PerformanceObserver', 'delivery', 'publish', 'supportedEntryTypes'],
});
