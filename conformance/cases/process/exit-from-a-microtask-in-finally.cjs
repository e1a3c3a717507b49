// process.exit() unwinds nothing: no finally, no queued work, and a nested call changes the code.
process.on('exit', (code) => {
  console.log('first listener', code);
  queueMicrotask(() => console.log('never'));
  process.exit(9);
});
process.on('exit', () => console.log('never'));
(async () => {
  try {
    await null;
    queueMicrotask(() => console.log('never'));
    process.exit(3);
  } finally {
    console.log('never');
  }
})();
