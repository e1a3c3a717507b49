// watchFile(): changes found by polling.
const EventEmitter = require('events');
const { nextTick } = require('internal/runtime');
const { validateFunction, validateUint32 } = require('internal/validators');
const { resolve } = require('path');
const { clearTimeout, setTimeout } = require('timers');

const { emptyStats, promised, toPath } = binding;

const COMPARED = ['ctimeMs', 'mtimeMs', 'birthtimeMs', 'size', 'mode', 'uid', 'gid', 'ino', 'dev'];

// One watcher serves all the listeners to a path.
const watchers = new Map();

class StatWatcher extends EventEmitter {
  #path;
  #bigint;
  #interval;
  #timer;
  #stopped = false;
  // How many of the listeners keep the process alive.
  #references;
  // The file when it was last seen, and the code of the error if it has been missing since.
  #stats;
  #failure;

  constructor(path, { bigint = false, interval = 5007, persistent = true }) {
    super();
    this.#path = path;
    this.#bigint = bigint;
    this.#interval = validateUint32(interval, 'interval');
    this.#references = persistent ? 1 : 0;
    this.#poll();
  }

  #poll() {
    promised.stat(this.#path, { bigint: this.#bigint }).then(
      (stats) => nextTick(() => this.#compare(stats, undefined)),
      (error) => nextTick(() => this.#compare(undefined, error.code)),
    );
  }

  #compare(stats, failure) {
    if (this.#stopped) return;
    this.#timer = setTimeout(() => this.#poll(), this.#interval);
    this.#addReferences(0);
    const previous = this.#stats;
    const changed =
      failure !== this.#failure || (stats && previous && COMPARED.some((key) => stats[key] !== previous[key]));
    this.#stats = stats ?? previous;
    this.#failure = failure;
    if (changed) this.emit('change', stats ?? emptyStats(this.#bigint), previous ?? emptyStats(this.#bigint));
  }

  #addReferences(count) {
    this.#references = Math.max(Math.min(this.#references + count, this.listenerCount('change')), 0);
    if (this.#references > 0) this.#timer?.ref();
    else this.#timer?.unref();
    return this;
  }

  ref() {
    return this.#addReferences(1);
  }

  unref() {
    return this.#addReferences(-1);
  }

  stop() {
    if (this.#stopped) return;
    this.#stopped = true;
    clearTimeout(this.#timer);
    if (watchers.get(this.#path) === this) watchers.delete(this.#path);
    nextTick(() => this.emit('stop'));
  }
}

function watchFile(filename, options, listener) {
  const path = resolve(toPath(filename, 'path'));
  if (options === null || typeof options !== 'object') return watchFile(filename, {}, options);
  validateFunction(listener, 'listener');
  if (watchers.has(path)) return watchers.get(path).on('change', listener).ref();
  watchers.set(path, new StatWatcher(path, options));
  return watchers.get(path).on('change', listener);
}

function unwatchFile(filename, listener) {
  const watcher = watchers.get(resolve(toPath(filename, 'path')));
  if (typeof listener === 'function') watcher?.removeListener('change', listener);
  else watcher?.removeAllListeners('change');
  if (watcher?.listenerCount('change') === 0) watcher.stop();
}

module.exports = { unwatchFile, watchFile };
