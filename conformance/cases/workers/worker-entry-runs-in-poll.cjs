// A worker's entry is a callback of its first poll, so even an overdue timer follows its immediates.
const { Worker, isMainThread, parentPort } = require('worker_threads');
if (isMainThread) {
  const worker = new Worker(__filename).on('message', console.log);
  // An 'error' may overtake messages, so it is printed last.
  worker.on('error', (error) => worker.on('exit', (code) => console.log('exit event', code, error.message)));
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
