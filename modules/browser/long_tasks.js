// PerformanceObserver, with its 'longtask' entries.
const { PerformanceEntry, internal, timeline } = require('../perf_hooks/shared.js');
const { PerformanceObserver, delivery, publish, supportedEntryTypes } = require('../perf_hooks/shared.js');

// How many are kept for an observer that asks for buffered entries.
const BUFFER_SIZE = 200;

supportedEntryTypes.splice(0, Infinity, 'longtask', 'mark', 'measure', 'resource');
delivery.defer = (callback) => binding.postTask('PerformanceObserver', callback, 0, 0);
// Not enumerable, because performance.getEntries() leaves them out.
Object.defineProperty(timeline, 'longtask', { value: [] });

function report(startTime, duration) {
  const entry = new PerformanceEntry(internal, {
    name: 'self',
    entryType: 'longtask',
    startTime,
    duration: Math.floor(duration),
  });
  if (timeline.longtask.length < BUFFER_SIZE) timeline.longtask.push(entry);
  publish(entry);
}

module.exports = { PerformanceObserver, report };
