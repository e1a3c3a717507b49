// The throw abandons the rest of the batch.
process.on('uncaughtException', (error, origin) => console.log('caught', error.message, origin));
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  process.nextTick(() => console.log('tick', reason));
  if (reason === 'a') throw new Error('from the listener');
});
setTimeout(() => { Promise.reject('a'); Promise.reject('b'); }, 1);
setTimeout(() => { console.log('next timer'); Promise.reject('c'); }, 1);
for (const until = Date.now() + 5; Date.now() < until; );
