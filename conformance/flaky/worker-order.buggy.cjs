// Results from two workers are pushed as they arrive, as if the job sent first had to come back first.
// Explained by: the object `results`
'use strict';
const assert = require('node:assert');
const { sleep } = require('./fixtures/helpers.cjs');
const { once } = require('node:events');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

async function main() {
  const workers = [new Worker(__filename), new Worker(__filename)];
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  const results = [];
  const ask = async (worker, i) => {
    await sleep(i * 20);
    worker.postMessage(i + 2);
    const [square] = await once(worker, 'message');
    results.push(square); // races
    await worker.terminate();
  };
  await Promise.all(workers.map(ask));
  assert.deepStrictEqual(results, [4, 9]);
}

if (isMainThread) main();
else parentPort.on('message', (n) => parentPort.postMessage(n * n)).postMessage('ready');
