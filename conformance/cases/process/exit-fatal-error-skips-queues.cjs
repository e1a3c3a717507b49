// A fatal throw runs 'exit' listeners and nothing that they or the thrower queued.
process.on('beforeExit', () => console.log('never'));
process.on('exit', (code) => {
  console.log('exit listener', code, process.exitCode);
  Promise.resolve().then(() => console.log('listener microtask'));
  process.exitCode = 5;
});
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  queueMicrotask(() => console.log('microtask'));
  throw new Error('fatal');
});
