// Without a listener, each rejection is an uncaught exception, and the drain goes on.
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', origin));
process.on('uncaughtException', (error) => {
  console.log('caught', error.code ?? error.message, error.name);
  queueMicrotask(() => console.log('microtask'));
  process.nextTick(() => console.log('tick'));
});
Promise.reject(new Error('first'));
Promise.reject(Object.create({ stack: 'inherited' }));
(async () => { await null; throw new Error('third'); })();
Promise.all([Promise.reject(new Error('fourth')), Promise.reject(new Error('absorbed'))]);
Promise.reject(new Error('fifth')).finally(() => console.log('finally'));
setImmediate(() => console.log('immediate'));
