// A worker's files, ports and own workers end with it.
const fs = require('node:fs');
const { once } = require('node:events');
const { MessageChannel, Worker } = require('node:worker_threads');

const source = `
  const { Worker, parentPort } = require('worker_threads');
  require('fs').openSync(process.execPath);
  new Worker('setInterval(() => {}, 1000)', { eval: true }).on('online', () => parentPort.postMessage('ready'));
`;

async function startAndStop() {
  const { port1, port2 } = new MessageChannel();
  const closed = once(port1.on('message', () => {}), 'close');
  const worker = new Worker(source, { eval: true, workerData: port2, transferList: [port2] });
  await once(worker, 'message');
  await Promise.all([worker.terminate(), closed]);
}

(async () => {
  await startAndStop();
  const before = fs.readdirSync('/dev/fd').length;
  for (let i = 0; i < 4; i++) await startAndStop();
  console.log('descriptors gained', fs.readdirSync('/dev/fd').length - before);
})();
