// An unref'd immediate waits for a turn that something else causes.
setImmediate(() => console.log('first unref')).unref();
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit', ++rounds);
  if (rounds === 1) setImmediate(() => setImmediate(() => console.log('second unref')).unref());
  if (rounds === 2) require('fs').stat('.', () => console.log('stat'));
  if (rounds === 3) setImmediate(() => console.log('never')).unref();
});
process.on('exit', () => console.log('exit listener'));
