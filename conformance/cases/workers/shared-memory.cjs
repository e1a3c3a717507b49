// Threads see one SharedArrayBuffer, wait on it, and can be terminated while waiting.
const { Worker } = require('node:worker_threads');

const cells = new Int32Array(new SharedArrayBuffer(8));
const source = `
  const { parentPort, workerData: cells } = require('worker_threads');
  Atomics.store(cells, 0, 42);
  Atomics.notify(cells, 0);
  parentPort.postMessage('waiting');
  Atomics.wait(cells, 1, 0);
`;
const worker = new Worker(source, { eval: true, workerData: cells });
Atomics.wait(cells, 0, 0);
console.log(Atomics.load(cells, 0));
worker.once('message', async () => console.log('exit', await worker.terminate()));
