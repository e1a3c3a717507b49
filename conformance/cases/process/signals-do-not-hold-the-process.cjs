// A caught signal needs a turn that something else causes.
process.on('SIGUSR2', () => console.log('signal'));
process.kill(process.pid, 'SIGUSR2');
process.once('beforeExit', () => {
  console.log('beforeExit');
  setImmediate(() => { console.log('immediate'); process.kill(process.pid, 'SIGUSR2'); });
});
