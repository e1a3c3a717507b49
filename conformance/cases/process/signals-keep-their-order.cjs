// Signals run in the order in which they came, each with a drain, and one sent by a listener waits a turn.
const { log, say, scene, within } = require('../ordering/fixtures/ruler.cjs');

const send = (name) => process.kill(process.pid, name);
scene('order', () => {
  within('first listener', () => process.on('SIGHUP', say('got')));
  process.on('SIGHUP', () => log('second listener'));
  process.on('SIGUSR2', (name) => log('got', name));
  process.once('SIGTERM', (name) => { log('got', name); send('SIGUSR2'); });
  for (const name of ['SIGTERM', 'SIGUSR2', 'SIGHUP', 'SIGUSR2']) send(name);
  setImmediate(say('immediate'));
  require('fs').stat('.', () => log('stat'));
});
