// Reruns the test files that a change affects, until the signal aborts.
const { dirname, resolve } = require('path');
const { Changes } = require('../../watch/shared.js');
const { findTestFiles } = require('./discovery.js');
const { runIsolated } = require('./isolated.js');

async function runWatching(options, emit) {
  const { cwd, signal } = options;
  const changes = new Changes(signal);
  // By test file, the files that its last run loaded.
  const loaded = new Map();

  function onLoad(testFile, path) {
    loaded.get(testFile).add(path);
    changes.watchFile(path);
  }

  function affectedBy(changed) {
    return findTestFiles(options, (folder) => changes.watchFolder(folder)).filter((name) => {
      const file = resolve(cwd, name);
      if (loaded.has(file) && loaded.get(file).isDisjointFrom(changed)) return false;
      loaded.set(file, new Set([file]));
      changes.watchFolder(dirname(file));
      return true;
    });
  }

  await runIsolated(affectedBy(new Set()), options, emit, onLoad);
  emit('test:watch:drained');
  for (let changed; (changed = await changes.next());) {
    const names = affectedBy(changed);
    if (names.length === 0) continue;
    emit('test:watch:restarted');
    await runIsolated(names, options, emit, onLoad);
    emit('test:watch:drained');
  }
}

module.exports = { runWatching };
