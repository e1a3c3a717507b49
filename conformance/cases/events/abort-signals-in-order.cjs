// Abort listeners run at once: the source's first, then those of signals that depend on it.
const { log, say, scene, settle, watch } = require('../ordering/fixtures/ruler.cjs');

scene('dependents', () => {
  const controller = new AbortController();
  const any = AbortSignal.any([controller.signal]);
  AbortSignal.any([any]).onabort = () => log('second dependent');
  any.onabort = () => log('dependent');
  controller.signal.onabort = () => log('source', any.aborted);
  watch('stream', require('stream').addAbortSignal(controller.signal, new (require('stream').PassThrough)()), 'error close');
  watch('server', require('net').createServer().listen({ port: 0, signal: controller.signal }), 'listening close');
  settle('sleep', require('timers/promises').setTimeout(1e6, 1, { signal: any }));
  controller.abort();
});
scene('Atomics.waitAsync', () => {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  settle('wait', Atomics.waitAsync(cell, 0, 0).value);
  Atomics.notify(cell, 0);
  setImmediate(say('immediate'));
});
