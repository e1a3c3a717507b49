// The listener sees the context of the callback that threw.
const storage = new (require('async_hooks').AsyncLocalStorage)();
const fail = (name) => () => { throw new Error(name); };
const throwers = [
  () => process.nextTick(fail('tick')),
  () => queueMicrotask(fail('microtask')),
  () => setImmediate(fail('immediate')),
  () => setTimeout(fail('timer')),
  () => require('fs').stat('.', fail('stat')),
  () => Promise.reject(new Error('rejection')),
  () => setImmediate(() => storage.run('inner', fail('nested run'))),
];
process.on('uncaughtException', (error) => console.log(error.message, storage.getStore()));
let index = 0;
process.on('beforeExit', () => {
  if (index < throwers.length) storage.run(`store ${index}`, throwers[index++]);
});
