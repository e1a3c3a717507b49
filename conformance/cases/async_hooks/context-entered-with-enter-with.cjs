// enterWith lasts until the callback ends, and reaches only what is scheduled after it.
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const storage = new AsyncLocalStorage();
const show = (label) => () => console.log(label, storage.getStore());
process.on('beforeExit', show('beforeExit')).on('exit', show('exit listener'));
setImmediate(async () => {
  process.nextTick(show('earlier tick'));
  const bound = AsyncResource.bind(show('bound'));
  await (async () => { storage.enterWith('callee'); await null; storage.enterWith('after await'); })();
  show('caller')();
  bound();
  await { then: (resolve) => { show('thenable')(); storage.run('resolver', resolve); } };
  show('after thenable')();
  const generator = (async function* () { show('generator')(); yield; show('generator')(); await null; show('generator')(); })();
  await storage.run('first next', () => generator.next());
  await storage.run('second next', () => generator.next());
  storage.exit(() => setTimeout(show('exited')));
});
setImmediate(show('next immediate'));
storage.enterWith('entry');
