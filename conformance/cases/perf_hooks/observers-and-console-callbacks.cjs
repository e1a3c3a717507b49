// Performance observers wait for the check phase; writes to stdout finish on one tick.
const { PerformanceObserver, performance } = require('perf_hooks');
const { log, say, scene, settle, watch, within } = require('../ordering/fixtures/ruler.cjs');

scene('observer', () => {
  const observer = new PerformanceObserver((list) => { log(list.getEntries().map(({ name }) => name).join()); observer.disconnect(); });
  observer.observe({ type: 'mark' });
  setImmediate(() => { log('before'); performance.mark('b'); });
  within('marker', () => performance.mark('a'));
  setImmediate(say('after'));
});
scene('stdout', () => {
  process.stdout.write('', say('first'));
  process.nextTick(say('tick'));
  process.stdout.write('', say('second'));
});
scene('readline', () => {
  const input = new (require('stream').PassThrough)();
  const lines = watch('lines', require('readline/promises').createInterface({ input }), 'line pause close');
  settle('question', lines.question(''));
  input.end('a\nb\nc');
});
