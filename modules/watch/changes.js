// Finds out which files a process loads, and when they change.
const { spawn } = require('child_process');
const { statSync, watch } = require('fs');
const { dirname, join } = require('path');
const process = require('process');
const { clearTimeout, setTimeout } = require('timers');

// An editor's save, or a build, is several changes in a row.
const QUIET_MS = 200;

// Starts minijs, and calls onLoad with each file that it loads. Descriptor 3 carries their paths.
function spawnWatched(args, settings, onLoad) {
  const env = { ...(settings.env ?? process.env), MINIJS_WATCH_FD: 3 };
  const child = spawn(process.execPath, args, { ...settings, env, stdio: settings.stdio.toSpliced(3, 0, 'pipe') });
  let partial = '';
  child.stdio?.[3]?.setEncoding('utf8').on('data', (text) => {
    const paths = (partial + text).split('\0');
    partial = paths.pop();
    paths.forEach((path) => onLoad(path));
  });
  return child;
}

// It watches folders, since editors replace a file rather than write to it.
class Changes {
  #watchers = new Map();
  #files = new Set();
  #wholeFolders = new Set();
  #changed = new Set();
  #timer;
  #isQuiet = false;
  #wake;
  #signal;

  constructor(signal) {
    this.#signal = signal;
    signal?.addEventListener('abort', () => {
      for (const watcher of this.#watchers.values()) watcher.close();
      clearTimeout(this.#timer);
      this.#wake?.();
    });
  }

  // With `since`, a time, it also counts a change that came between then and now.
  watchFile(path, since = Infinity) {
    if (this.#files.has(path)) return;
    this.#files.add(path);
    this.#open(dirname(path), false);
    const changedAt = since < Infinity && statSync(path, { throwIfNoEntry: false })?.ctimeMs;
    if (changedAt > since) this.#note(path);
  }

  watchFolder(path, recursive = false) {
    this.#wholeFolders.add(path);
    this.#open(path, recursive);
  }

  // Resolves with the set of changed paths, or with undefined once the signal has aborted.
  async next() {
    if (!this.#isQuiet && !this.#signal?.aborted) await new Promise((resolve) => (this.#wake = resolve));
    if (this.#signal?.aborted) return undefined;
    const changed = this.#changed;
    this.#changed = new Set();
    this.#isQuiet = false;
    return changed;
  }

  #open(folder, recursive) {
    const key = `${recursive}${folder}`;
    if (this.#watchers.has(key) || this.#signal?.aborted) return;
    try {
      const watcher = watch(folder, { recursive }, (_, name) => {
        const path = join(folder, name ?? '');
        if (this.#wholeFolders.has(folder) || this.#files.has(path)) this.#note(path);
      });
      this.#watchers.set(key, watcher);
    } catch (error) {
      if (error.code !== 'ENOENT') throw error; // a folder that has gone has nothing left to change
    }
  }

  #note(path) {
    this.#changed.add(path);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isQuiet = true;
      this.#wake?.();
    }, QUIET_MS);
  }
}

module.exports = { Changes, spawnWatched };
