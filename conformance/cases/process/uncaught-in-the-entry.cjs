// A handled throw in the entry skips the rest of it, and nothing that it queued.
process.on('uncaughtException', (error, origin) => {
  console.log('caught', error.message, origin);
  process.nextTick(() => console.log('listener tick'));
});
setImmediate(() => console.log('immediate'));
queueMicrotask(() => console.log('microtask'));
process.nextTick(() => { throw new Error('tick'); });
process.nextTick(() => console.log('second tick'));
throw new Error('entry');
