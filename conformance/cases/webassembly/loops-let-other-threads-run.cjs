// A worker in an endless loop holds up neither the collector nor terminate().
const { Worker, isMainThread, parentPort } = require('node:worker_threads');
const { body, exported, start, type } = require('./fixtures/assemble.cjs');

if (isMainThread) {
  const worker = new Worker(__filename).on('message', async () => {
    for (let made = 0; made < 400; made++) Buffer.alloc(1 << 20, 1);
    console.log('terminated with', await worker.terminate());
  });
} else {
  const { spin } = start({ types: [type([], [])], functions: [[0]], exports: [exported('spin', 'function', 0)], code: [body(0x03, 0x40, 0x0c, 0, 0x0b)] });
  parentPort.postMessage('spinning');
  spin();
}
