// A worker's entry is a callback of its first poll, so even an overdue timer follows its immediates.
const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename).on('message', console.log);
  worker.on('error', (error) => console.log('error', error.message)).on('exit', (code) => console.log('exit event', code));
  worker.postMessage('early message');
} else {
  const post = (message) => parentPort.postMessage(message);
  process.on('exit', () => post('exit listener'));
  setTimeout(post, 1, 'timer');
  setImmediate(post, 'immediate');
  parentPort.on('message', (message) => {
    post(message);
    throw new Error('fatal');
  });
  for (const until = Date.now() + 5; Date.now() < until; );
}
