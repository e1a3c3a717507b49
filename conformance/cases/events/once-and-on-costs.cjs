// How many microtasks lie between an event and the promise that waits for it.
const { EventEmitter, once, on, addAbortListener } = require('events');
const { log, say, scene, settle, watch } = require('../ordering/fixtures/ruler.cjs');

scene('once', () => {
  const [emitter, target, controller] = [new EventEmitter(), new EventTarget(), new AbortController()];
  settle('event', once(emitter, 'x'));
  settle('error', once(emitter, 'y'));
  settle('target', once(target, 'x'));
  settle('abort', once(new EventEmitter(), 'x', controller));
  settle('aborted', once(emitter, 'x', { signal: AbortSignal.abort() }));
  emitter.emit('x');
  emitter.emit('error', new Error('failed'));
  target.dispatchEvent(new Event('x'));
  controller.abort();
  addAbortListener(controller.signal, say('abort listener'));
});
scene('on', () => {
  const emitter = new EventEmitter();
  (async () => {
    try {
      for await (const [value] of on(emitter, 'x')) log(value);
    } catch (error) { log(error); }
  })();
  (async () => {
    for await (const [value] of on(emitter, 'x', { close: ['end'] })) log('closing', value);
    log('closed');
  })();
  (async () => {
    for await (const [value] of on(emitter, 'x')) if (value === 2) break;
    log('left');
  })();
  for (const value of [1, 2]) emitter.emit('x', value);
  emitter.emit('end');
  emitter.emit('error', new Error('failed'));
});
scene('captureRejections', () => {
  const emitter = watch('emitter', new EventEmitter({ captureRejections: true }), 'error');
  emitter.on('x', async () => { throw new Error('captured'); }).emit('x');
});
