// vm's timeout and worker.terminate() end a match that would take years.
const { runInNewContext } = require('node:vm');
const { Worker } = require('node:worker_threads');
const endless = '/^(a+)+$/.test("a".repeat(60) + "b")';
try {
  runInNewContext(endless, {}, { timeout: 100 });
} catch (error) {
  console.log(error.code);
}
const worker = new Worker(`require('node:worker_threads').parentPort.postMessage('started'); ${endless}`, { eval: true });
worker.on('message', () => setTimeout(() => worker.terminate().then(() => console.log('terminated')), 100));
