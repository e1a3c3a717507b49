// watch(): changes as the system reports them.
const { Buffer } = require('buffer');
const EventEmitter = require('events');
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateBoolean } = require('internal/validators');
const { basename, join, matchesGlob } = require('path');

const { fs, toOptions, toPath, watchPath } = binding;

function ignoreTest(ignore) {
  if (ignore === undefined || ignore === null) return () => false;
  const tests = [ignore].flat().map((rule) => {
    if (typeof rule === 'function') return rule;
    if (rule instanceof RegExp) return (name) => name.search(rule) >= 0;
    if (typeof rule !== 'string') throw invalidArgType('options.ignore', ['string', 'RegExp', 'Function'], rule);
    return (name) => matchesGlob(rule.includes('/') ? name : basename(name), rule);
  });
  return (name) => tests.some((test) => test(String(name)));
}

class FSWatcher extends EventEmitter {
  // The system watches no trees, so a recursive watcher has one of these for each folder, by relative path.
  #handles = new Map();
  #root;
  #encoding;
  #ignores;
  #referenced;
  #closed = false;

  constructor(root, { encoding, ignore, persistent, recursive, throwIfNoEntry = true }) {
    super();
    this.#root = root;
    this.#encoding = encoding;
    this.#ignores = ignoreTest(ignore);
    this.#referenced = persistent ?? true;
    try {
      if (recursive && fs.statSync(root, { throwIfNoEntry: false })?.isDirectory()) this.#watchTree('');
      else this.#watch('', encoding, (type, name) => this.#report(type, name));
    } catch (error) {
      this.#closeHandles('');
      if (throwIfNoEntry || error.code !== 'ENOENT') throw error;
    }
  }

  #watch(folder, encoding, listener) {
    const handle = watchPath(folder ? join(this.#root, folder) : this.#root, encoding, listener);
    handle.setRef(this.#referenced);
    this.#handles.set(folder, handle);
  }

  // Returns the paths found inside the folder.
  #watchTree(folder, found = []) {
    try {
      this.#watch(folder, 'utf8', (type, name) => this.#onTreeChange(type, folder, name));
      for (const entry of fs.readdirSync(join(this.#root, folder), { withFileTypes: true })) {
        const path = join(folder, entry.name);
        found.push(path);
        if (entry.isDirectory() && !this.#ignores(path)) this.#watchTree(path, found);
      }
    } catch (error) {
      if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error; // else it has just gone
    }
    return found;
  }

  #onTreeChange(type, folder, name) {
    const path = join(folder, name);
    let newcomers = [];
    try {
      // A folder's own watch tells of its removal too, but its parent's has the right name.
      if (folder && name === basename(folder) && !fs.existsSync(join(this.#root, folder))) return;
      if (type === 'rename') newcomers = this.#follow(path);
    } catch (error) {
      this.emit('error', error);
    }
    for (const changed of [path, ...newcomers]) this.#report(type, this.#encode(changed));
  }

  #follow(path) {
    if (this.#handles.has(path)) this.#closeHandles(path);
    const stats = fs.lstatSync(join(this.#root, path), { throwIfNoEntry: false });
    return stats?.isDirectory() && !this.#ignores(path) ? this.#watchTree(path) : [];
  }

  #encode(name) {
    return this.#encoding === 'buffer' ? Buffer.from(name) : Buffer.from(name).toString(this.#encoding);
  }

  #report(type, name) {
    if (!this.#closed && !this.#ignores(name)) this.emit('change', type, name);
  }

  #closeHandles(top) {
    for (const [folder, handle] of this.#handles) {
      if (top && folder !== top && !folder.startsWith(`${top}/`)) continue;
      handle.close();
      this.#handles.delete(folder);
    }
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.#closeHandles('');
    nextTick(() => this.emit('close'));
  }

  #setRef(referenced) {
    this.#referenced = referenced;
    for (const handle of this.#handles.values()) handle.setRef(referenced);
    return this;
  }

  ref() {
    return this.#setRef(true);
  }

  unref() {
    return this.#setRef(false);
  }
}

function watch(filename, given, listener) {
  if (typeof given === 'function') return watch(filename, undefined, given);
  const options = toOptions(given);
  validateBoolean(options.recursive ?? false, 'options.recursive');
  const watcher = new FSWatcher(toPath(filename, 'filename'), options);
  if (listener) watcher.on('change', listener);
  const { signal } = options;
  const close = () => watcher.close();
  if (signal?.aborted) {
    nextTick(close);
  } else if (signal) {
    watcher.once('close', require('../events/shared.js').onAbort(signal, close));
  }
  return watcher;
}

module.exports = { watch };
