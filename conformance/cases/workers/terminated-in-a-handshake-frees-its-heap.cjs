const { spawnSync } = require('node:child_process');
const { once } = require('node:events');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { Worker } = require('node:worker_threads');

const WORKERS = 4;
const BALLAST = 20e6;

async function memoryInUse() {
  for (let round = 0; round < 2; round++) {
    await sleep(20);
    globalThis.gc();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function main() {
  // It never answers, so each worker ends while it waits for the server's hello.
  const server = net.createServer((socket) => socket.on('error', () => {}).once('data', () => server.emit('hello')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const before = await memoryInUse();
  for (let count = 0; count < WORKERS; count++) {
    const source = `globalThis.ballast = Buffer.alloc(${BALLAST}, 1); require('tls').connect(${server.address().port}, '127.0.0.1')`;
    const worker = new Worker(source, { eval: true });
    await once(server, 'hello');
    await worker.terminate();
  }
  console.log('heaps were freed:', (await memoryInUse()) - before < 2 * BALLAST);
  process.exit();
}

if (globalThis.gc) main();
else spawnSync(process.execPath, ['--expose-gc', __filename], { stdio: 'inherit' });
