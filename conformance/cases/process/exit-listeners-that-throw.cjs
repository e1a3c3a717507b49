// A handled throw in 'beforeExit' turns the loop again; one in 'exit' skips later listeners.
process.on('uncaughtException', (error) => console.log('caught', error.message));
let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit', ++rounds);
  process.nextTick(() => console.log('tick'));
  if (rounds === 1) throw new Error('beforeExit');
});
process.on('exit', () => {
  queueMicrotask(() => console.log('microtask'));
  process.exitCode = 4;
  throw new Error('exit');
});
process.on('exit', () => console.log('second listener'));
