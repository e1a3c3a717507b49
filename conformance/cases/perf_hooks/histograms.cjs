// Statistics of recorded values, and clones that share them.
const { createHistogram, monitorEventLoopDelay } = require('perf_hooks');
const histogram = createHistogram();
console.log(histogram.toJSON());
for (let value = 1; value <= 100; value++) histogram.record(value * value);
console.log(histogram, histogram.percentile(99), histogram.maxBigInt);
const small = createHistogram({ highest: 10, figures: 1 });
small.record(1e6);
console.log(small.exceeds, small.count);
const clone = structuredClone(histogram);
clone.record(20000);
console.log(histogram.count, clone.count, clone.max);
const delay = monitorEventLoopDelay();
console.log(delay.enable(), delay.enable(), delay.disable(), delay.disable(), structuredClone(delay).enable);
