// A worker's first write goes out at once. Later ones wait for the parent's answer, so a message overtakes them.
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');
if (isMainThread) {
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(__filename, { workerData: flag });
  worker.on('online', () => console.log('online')).on('message', (text) => { console.log(text); Atomics.notify(flag, 0, Atomics.store(flag, 0, 2)); }).on('exit', () => console.log('exit event'));
  Atomics.wait(flag, 0, 0);
} else {
  console.log('first line');
  console.log('second line');
  parentPort.postMessage('message');
  Atomics.notify(workerData, 0, Atomics.store(workerData, 0, 1));
  while (Atomics.load(workerData, 0) === 1) Atomics.wait(workerData, 0, 1);
}
