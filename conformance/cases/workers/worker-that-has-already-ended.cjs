// All that a worker did while its parent was busy arrives in one poll.
const { Worker } = require('worker_threads');
const { scene, settle, sleep, watch } = require('../ordering/fixtures/ruler.cjs');

function ended(source) {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const prelude = `const { parentPort, workerData } = require('worker_threads'); process.on('exit', () => Atomics.notify(workerData, 0, Atomics.store(workerData, 0, 1)));`;
  const worker = watch('worker', new Worker(prelude + source, { eval: true, workerData: flag }), 'online message error exit');
  Atomics.wait(flag, 0, 0);
  sleep(150);
  return worker;
}
scene('messages', () => ended('parentPort.postMessage(1); parentPort.postMessage(2);'));
scene('throws', () => ended('parentPort.postMessage(1); throw new Error("failed");'));
scene('exits', () => settle('terminate', ended('parentPort.postMessage(1); process.exit(3);').terminate()));
