// A warning is emitted on a tick, in the context that raised it.
const { log, scene, within } = require('../ordering/fixtures/ruler.cjs');

process.removeAllListeners('warning').on('warning', (warning) => log(warning.name));
scene('warnings', () => {
  within('raiser', () => process.emitWarning('one'));
  clearTimeout(setTimeout(() => {}, 2 ** 31));
  require('util').deprecate(() => {}, 'old')();
  const emitter = new (require('events'))().setMaxListeners(1);
  emitter.on('x', () => {}).on('x', () => {});
});
