// A worker has a loop of its own, so this one stays free for frames.
// Ask: minijs --browser --trace examples/browser/worker.js
import { PARTS, animateDuring, doPart } from './job.js';

if (globalThis.window) {
  const worker = new Worker(import.meta.url, { type: 'module' });
  await animateDuring(function inWorker() {
    worker.postMessage('start');
    return new Promise((resolve) => (worker.onmessage = resolve));
  });
} else {
  onmessage = function work() {
    for (let part = 0; part < PARTS; part++) doPart();
    postMessage('finished');
  };
}
