// However a worker ends, only it ends.
const { run } = require('./fixtures/run.cjs');

(async () => {
  await run(() => void setTimeout(() => process.exit(3)));
  await run(() => {
    throw Object.assign(new TypeError('boom'), { name: 'Custom', code: 'E_BOOM', detail: { n: 1 } });
  });
  await run(() => {
    throw { plain: true };
  });
  await run(() => void Promise.reject(new RangeError('unhandled')));
  await run(require.resolve('./fixtures/recovering.cjs'));
  const spin = ({ parentPort }) => {
    process.on('exit', () => parentPort.postMessage('never'));
    try {
      parentPort.postMessage('spinning');
      for (;;);
    } finally {
      parentPort.postMessage('never');
    }
  };
  await run(spin, {}, (worker) => worker.once('message', () => worker.terminate()));
  run(() => void setInterval(() => {}, 1000), {}, (worker) => worker.unref());
})();
