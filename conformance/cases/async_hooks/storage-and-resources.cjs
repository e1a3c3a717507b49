// AsyncLocalStorage, AsyncResource and stores bound to a channel.
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const storage = new AsyncLocalStorage({ name: 'named', defaultValue: 'default' });
const show = (...labels) => console.log(...labels, storage.getStore());
show(storage.name);
const [snapshot, resource, bound] = storage.run('kept', () => [AsyncLocalStorage.snapshot(), new AsyncResource('x'), AsyncLocalStorage.bind(show)]);
snapshot(show, 'snapshot');
resource.runInAsyncScope(show, null, 'resource');
bound('bound');
storage.run('outer', () => storage.exit(show, 'exit'));
const emitter = storage.run('emitter', () => new (require('events').EventEmitterAsyncResource)({ name: 'x' }));
emitter.on('x', show).emit('x', 'event');
const channel = require('diagnostics_channel').channel('x');
channel.bindStore(storage, (data) => data * 2);
channel.runStores(21, show, null, 'channel');
storage.run('disabled', () => { storage.disable(); show('after disable'); });
