// After a throw the batch resumes undrained; after the last one's throw, newcomers run in the same phase.
const { port1 } = new MessageChannel();
process.on('uncaughtException', (error) => console.log('caught', error.message));
const step = (name, action) => setImmediate(() => {
  console.log(name);
  process.nextTick(() => console.log(name, 'tick'));
  action?.();
});
step('a', () => { throw new Error('a'); });
step('b', () => process.nextTick(() => clearImmediate(c)));
const c = step('c');
step('d', () => clearImmediate(e));
const e = step('e');
step('f', () => process.nextTick(() => { throw new Error('tick of f'); }));
step('g', () => {
  port1.close(() => console.log('close phase'));
  step('newcomer', () => step('later'));
  throw new Error('g');
});
