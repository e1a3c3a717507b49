// A worker's entry, queues and endings follow the main thread's rules.
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');
if (isMainThread) {
  const start = (entry, options) => new Promise((resolve) => {
    const worker = new Worker(entry, options).on('message', console.log).on('error', (error) => worker.on('exit', () => console.log('error', error.message)));
    worker.on('exit', (code) => resolve(console.log('exit event', code))).postMessage('early');
  });
  const source = `Promise.resolve().then(() => post('microtask')); process.nextTick(() => post('tick'));`;
  (async () => {
    await start(__filename);
    await start(__filename, { workerData: 'reject' });
    await start(`const post = (m) => require('worker_threads').parentPort.postMessage(m); ${source}`, { eval: true });
    await start(new URL(`data:text/javascript,import { parentPort } from 'worker_threads'; const post = (m) => parentPort.postMessage(m); ${source} await new Promise(() => {});`));
  })();
} else {
  const post = (message) => parentPort.postMessage(message);
  process.on('beforeExit', () => post('beforeExit')).on('exit', (code) => post(`exit listener ${code}`));
  setImmediate(post, 'immediate');
  Promise.resolve('microtask').then(post);
  process.nextTick(post, 'tick');
  if (workerData) Promise.reject(new Error('rejected'));
}
