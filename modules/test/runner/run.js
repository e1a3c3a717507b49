// run() of node:test.
const process = require('process');
const { findTestFiles } = require('./discovery.js');
const { readOptions } = require('./options.js');

// Calls emit(type, data) for each event. options have been through readOptions.
async function runFiles(options, emit) {
  const { globalSetupPath, cwd, watch, isolation } = options;
  const names = findTestFiles(options);
  const tearDown = globalSetupPath && (await require('./global_setup.js').setUp(globalSetupPath, cwd));
  if (watch) await require('./watching.js').runWatching(options, emit);
  else if (isolation === 'none') await require('./in_process.js').runInProcess(names, options, emit);
  else await require('./isolated.js').runIsolated(names, options, emit);
  if (tearDown) await tearDown();
}

function run(given) {
  const options = readOptions(given);
  const stream = new (require('stream').Readable)({
    objectMode: true,
    highWaterMark: Number.MAX_SAFE_INTEGER,
    read() {},
  });
  if (process.env.NODE_TEST_CONTEXT !== undefined && options.isolation === 'process') {
    process.emitWarning('node:test run() is being called recursively within a test file. skipping running files.');
    options.files = [];
  }
  function emit(type, data) {
    stream.emit(type, data);
    stream.push({ type, data });
  }
  (async () => {
    await options.setup?.(stream);
    await runFiles(options, emit);
    stream.push(null);
    if (options.forceExit) require('../real_timers.js').setImmediate(() => process.exit());
  })().catch((error) => stream.destroy(error));
  return stream;
}

module.exports = { run, runFiles };
