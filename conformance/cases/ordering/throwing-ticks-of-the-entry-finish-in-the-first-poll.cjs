// Ticks that the entry's throws left queued, and then rejections, come before the first immediate.
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
for (const name of ['a', 'b', 'c']) {
  process.nextTick(() => {
    throw new Error(name);
  });
}
Promise.reject(new Error('rejection'));
setImmediate(() => console.log('immediate'));
