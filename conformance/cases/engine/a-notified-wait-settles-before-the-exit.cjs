// Atomics.waitAsync keeps nothing alive, but one that has been notified still settles, after the microtasks.
const cells = new Int32Array(new SharedArrayBuffer(8));
Atomics.waitAsync(cells, 0, 0).value.then(console.log);
Atomics.waitAsync(cells, 1, 0).value.then(() => console.log('never'));
Atomics.notify(cells, 0);
queueMicrotask(() => console.log('microtask'));
