// Runs test files in this process, as one tree of tests.
const { resolve } = require('path');
const { pathToFileURL } = require('url');
const { failure } = require('../failure.js');
const { Harness } = require('../harness.js');

// A file that declares no test, or fails to load, is a test itself.
async function load(harness, name, cwd) {
  const { root } = harness;
  const file = (harness.filePath = resolve(cwd, name));
  const declared = root.waiting.length;
  let rethrow;
  try {
    await binding.importFrom(file, pathToFileURL(file).href);
    if (root.waiting.length > declared) return;
  } catch (error) {
    rethrow = () => Promise.reject(error);
  }
  root.declare('test', [name, rethrow]);
  Object.assign(root.waiting.at(-1), { location: { line: 1, column: 1, file }, isAlwaysSelected: true });
}

async function runInProcess(names, options, emit) {
  const closed = Promise.withResolvers();
  const finish = (tally, notes) => closed.resolve(tally.close(emit, notes));
  const harness = new Harness(options, { emit, finish });
  for (const name of names) await load(harness, name, options.cwd);
  const abort = () => harness.abort(failure('testAborted', options.signal.reason));
  harness.start();
  if (options.signal?.aborted) abort();
  options.signal?.addEventListener('abort', abort);
  await closed.promise;
}

module.exports = { runInProcess };
