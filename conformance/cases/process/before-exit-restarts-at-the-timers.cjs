// Work queued from 'beforeExit', even by a promise, restarts the loop, and due timers come first.
process.once('beforeExit', async () => {
  await null;
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  for (const until = Date.now() + 5; Date.now() < until; );
  process.exitCode = 2;
  process.once('beforeExit', (code) => console.log('again', code));
});
setTimeout(() => console.log('overdue and unreferenced'), 1).unref();
