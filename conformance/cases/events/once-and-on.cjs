const { EventEmitter, on, once } = require('events');

(async () => {
  const emitter = new EventEmitter();
  process.nextTick(() => emitter.emit('x', 1, 2));
  console.log(await once(emitter, 'x'), emitter.eventNames());
  process.nextTick(() => emitter.emit('error', new Error('failed')));
  await once(emitter, 'x').catch((error) => console.log(error.message, emitter.eventNames()));

  const controller = new AbortController();
  const waiting = once(emitter, 'x', { signal: controller.signal });
  controller.abort('enough');
  await waiting.catch((error) => console.log(error.code, error.cause, emitter.eventNames()));

  Object.assign(emitter, { pause: () => console.log('pause'), resume: () => console.log('resume') });
  const events = on(emitter, 'x', { close: ['done'], highWaterMark: 2 });
  for (const value of [1, 2, 3]) emitter.emit('x', value);
  emitter.emit('done');
  for await (const args of events) console.log(args);

  const failing = on(emitter, 'x');
  emitter.emit('x', 'before');
  emitter.emit('error', new Error('after'));
  console.log(await failing.next(), await failing.next().catch((error) => error.message), await failing.next());
})();
