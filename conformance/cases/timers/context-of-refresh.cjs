// A live timer keeps the context that made it; a revived one takes that of refresh().
const storage = new (require('async_hooks').AsyncLocalStorage)();
let runs = 0;
const timer = storage.run('made', () => setTimeout(() => {
  console.log(++runs, storage.getStore());
  if (runs === 1) storage.run('inside', () => timer.refresh());
  if (runs === 2) setImmediate(() => storage.run('revived', () => timer.refresh()));
  storage.enterWith('entered');
}, 1));
storage.run('early', () => timer.refresh());
