// What a worker is given: data, arguments, environment, flags and standard streams.
const { text } = require('node:stream/consumers');
const { SHARE_ENV, Worker, setEnvironmentData } = require('node:worker_threads');
const { run } = require('./fixtures/run.cjs');

(async () => {
  await run(require.resolve('./fixtures/awaiting.mjs'), { workerData: new Set([1]), argv: [2, 'b'] });
  const bytes = new Uint8Array([1, 2]);
  await run(({ parentPort, workerData }) => parentPort.postMessage(workerData), { workerData: bytes, transferList: [bytes.buffer] });
  console.log('left behind', bytes.length);

  setEnvironmentData('key', { a: 1 });
  const report = ({ getEnvironmentData, parentPort }) => {
    parentPort.postMessage([process.env.COLOUR, getEnvironmentData('key'), process.execArgv, process.noDeprecation]);
    process.env.COLOUR = 'changed';
  };
  process.env.COLOUR = 'red';
  for (const options of [{}, { env: { COLOUR: 1 }, execArgv: ['--no-deprecation'] }, { env: SHARE_ENV }]) {
    await run(report, options);
    console.log(process.env.COLOUR);
  }

  const echo = new Worker('process.stdin.pipe(process.stdout)', { eval: true, stdin: true, stdout: true });
  echo.stdin.write('in ');
  echo.stdin.end('and out');
  console.log(await text(echo.stdout));
  await run(() => console.log('printed by the parent'));

  for (const args of [['worker.js'], [1], ['./a.js', { execArgv: ['--no-such-flag'] }], ['./a.js', { workerData: run }]]) {
    try {
      new Worker(...args);
    } catch (error) {
      console.log(error.name, error.code);
    }
  }
})();
