const log = (...values) => console.log(values.map(String).join(' '));
const stack = new DisposableStack();
stack.use({ [Symbol.dispose]: () => log('used') });
stack.adopt(5, (value) => { throw new Error(`adopted ${value}`); });
stack.defer(() => { throw new Error('deferred'); });
const moved = stack.move();
try {
  moved[Symbol.dispose]();
} catch (error) {
  log(error instanceof SuppressedError, error.error, error.suppressed, stack.disposed, moved);
}
try {
  stack.use(null);
} catch (error) {
  log(error);
}
const generator = (function* () { try { yield; } finally { log('closed'); } })();
generator.next();
generator[Symbol.dispose]();

const target = {};
const registry = new FinalizationRegistry(() => {});
registry.register(target, 'held', target);
log(new WeakRef(target).deref() === target, registry.unregister(target), registry.unregister(target), new WeakRef(target));
log(1n.length, new ArrayBuffer(2).resizable, new ArrayBuffer(2).transfer(4).maxByteLength, typeof GoError, Error.isError(new TypeError()));

(async () => {
  log(await Array.fromAsync([1, Promise.resolve(2)], async (x, i) => x * 10 + i), await Array.fromAsync({ length: 1, 0: Promise.resolve('a') }));
  log(await Promise.any([Promise.reject(1), 2]), await Promise.any([Promise.reject(1)]).catch((error) => [error, error.errors]));
  const resources = new AsyncDisposableStack();
  resources.use({ [Symbol.asyncDispose]: async () => log('async') });
  resources.use({ [Symbol.dispose]: () => log('sync') });
  await resources.disposeAsync();
})();
