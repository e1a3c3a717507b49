import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const { locks } = navigator;
const turn = () => new Promise(setImmediate);
const hold = (who, options) =>
  locks.request('door', options, async (lock) => {
    console.log(who, 'has', lock?.mode);
    await turn();
    return who;
  });

const first = [hold('writer', {}), hold('reader 1', { mode: 'shared' }), hold('reader 2', { mode: 'shared' })];
const controller = new AbortController();
const impatient = hold('impatient', { signal: controller.signal }).catch((error) => error.name);
controller.abort();
console.log(await Promise.all([...first, impatient, hold('passer-by', { ifAvailable: true })]));

const robbed = locks.request('door', () => new Promise(() => {})).catch((error) => error.name);
console.log(await hold('thief', { steal: true }), await robbed);
console.log(await locks.request('-reserved', () => {}).catch((error) => error.name));

// A thread that ends gives up what it holds.
const holdForever = `navigator.locks.request('door', () => new Promise(() => {
  setInterval(() => {}, 1000);
  require('node:worker_threads').parentPort.postMessage('held');
}))`;
const worker = new Worker(holdForever, { eval: true, execArgv: [] });
await once(worker, 'message');
console.log(await hold('main', { ifAvailable: true }), await locks.query());
await worker.terminate();
console.log(await hold('main', { ifAvailable: true }));
