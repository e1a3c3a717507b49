const { once } = require('events');
const fs = require('fs');
const { Worker } = require('worker_threads');

const source = `require('worker_threads').parentPort.postMessage(require('fs').openSync(${JSON.stringify(__filename)}))`;

function isStillOpen(fd) {
  try {
    return fs.fstatSync(fd).ino === fs.statSync(__filename).ino;
  } catch {
    return false;
  }
}

async function main() {
  for (const trackUnmanagedFds of [undefined, true, false]) {
    const worker = new Worker(source, { eval: true, trackUnmanagedFds });
    const [[fd]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
    console.log(trackUnmanagedFds, isStillOpen(fd));
  }
}
main();
