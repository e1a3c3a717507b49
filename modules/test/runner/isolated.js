// Runs test files in processes of their own, and merges their events in the order of the files.
const { failure } = require('../failure.js');
const { Tally } = require('../tally.js');
const { FileRun, tracesToStderr } = require('./file_run.js');

// onLoad(testFile, path), when given, hears of each file that a test file loads.
async function runIsolated(names, options, emit, onLoad) {
  const tally = new Tally();
  const runs = names.map((name, at) => new FileRun(name, at + 1, options, relay));
  let relayed = 0;
  const allRelayed = Promise.withResolvers();

  function relay() {
    for (; relayed < runs.length; relayed++) {
      for (const { type, data } of runs[relayed].events.splice(0)) {
        if (type === 'test:pass' || type === 'test:fail') {
          tally.add(data);
          if (data.nesting === 0) data.testNumber = tally.counts.topLevel;
        }
        emit(type, data);
      }
      if (!runs[relayed].hasEnded) return;
    }
    allRelayed.resolve();
  }

  const unstarted = runs.values();
  async function work(workerId) {
    for (const run of unstarted) {
      if (run.hasEnded) continue;
      emit('test:dequeue', { ...run.identity, type: 'test' });
      await run.run({ workerId, isAlone: runs.length === 1, onLoad: onLoad?.bind(null, run.file) });
    }
  }

  const cancelAll = () => runs.forEach((run) => run.cancel(failure('testAborted', options.signal.reason)));
  for (const run of runs) emit('test:enqueue', { ...run.identity, type: 'test' });
  if (options.signal?.aborted) cancelAll();
  options.signal?.addEventListener('abort', cancelAll);
  const workers = Math.min(runs.length, tracesToStderr ? 1 : options.concurrency);
  for (let id = 1; id <= workers; id++) work(id);
  relay();
  await allRelayed.promise;
  options.signal?.removeEventListener('abort', cancelAll);
  tally.close(emit);
}

module.exports = { runIsolated };
