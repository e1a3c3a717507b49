// Web streams and FileHandles move to a worker, and are of no more use where they were.
const fs = require('node:fs/promises');
const { run } = require('./fixtures/run.cjs');

(async () => {
  const input = ReadableStream.from(['a', 'b']);
  const received = [];
  const { promise: closed, resolve: close } = Promise.withResolvers();
  const output = new WritableStream({ write: (chunk) => void received.push(chunk), close });
  const file = await fs.open(__filename);
  const workerData = [input, output, file];
  // In Node the ports behind moved streams hold neither thread open.
  const keepAlive = setInterval(() => {}, 1000);
  const ended = run(async ({ workerData: [input, output, file] }) => {
    const keepAlive = setInterval(() => {}, 1000);
    const text = await file.readFile('utf8');
    await file.close();
    const transform = (chunk, controller) => controller.enqueue(chunk + text.slice(0, 6));
    await input.pipeThrough(new TransformStream({ transform })).pipeTo(output);
    clearInterval(keepAlive);
  }, { workerData, transferList: workerData });
  console.log(input.locked, output.locked, file.fd);
  await Promise.all([ended, closed]);
  clearInterval(keepAlive);
  console.log(received);
})();
