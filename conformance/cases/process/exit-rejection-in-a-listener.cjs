// A rejection made by an 'exit' listener is still reported.
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('exit', async (code) => {
  console.log('exit listener', code);
  await null;
  console.log('resumed');
  process.exitCode = 6;
  throw 'late';
});
