// Dir, which opendir() gives.
const { invalidThis, missingArgs, nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateFunction } = require('internal/validators');

const closedError = () => nodeError(Error, 'ERR_DIR_CLOSED', 'Directory handle was closed');

function promised(start) {
  return new Promise((resolve, reject) => start((error, value) => (error ? reject(error) : resolve(value))));
}

class Dir {
  #handle;
  #path;
  #closed = false;
  // Entries read ahead, last first.
  #buffered = [];
  // What waits for the call that is on the pool, or undefined when there is none.
  #waiting;

  constructor(handle, path) {
    if (handle === undefined || handle === null) throw missingArgs('handle');
    this.#handle = handle;
    this.#path = path;
  }

  get path() {
    if (!(#path in this)) throw invalidThis('Dir');
    return this.#path;
  }

  read(callback) {
    if (arguments.length === 0) {
      const hasEntry = this.#buffered.length > 0 && !this.#waiting && !this.#closed;
      return hasEntry ? Promise.resolve(this.#buffered.pop()) : promised((done) => this.read(done));
    }
    if (this.#closed) throw closedError();
    if (callback === undefined) return this.read();
    this.#readInTurn(validateFunction(callback, 'callback'));
  }

  #readInTurn(callback) {
    if (this.#waiting) return void this.#waiting.push(() => this.#readInTurn(callback));
    if (this.#closed) return nextTick(callback, closedError());
    if (this.#buffered.length > 0) return nextTick(callback, null, this.#buffered.pop());
    this.#waiting = [];
    this.#handle.read((error, entries) => {
      const waiting = this.#waiting;
      this.#waiting = undefined;
      this.#buffered = entries?.reverse() ?? [];
      const entry = this.#buffered.pop() ?? null;
      nextTick(() => waiting.forEach((resume) => resume()));
      if (error) callback(error);
      else callback(null, entry);
    });
  }

  readSync() {
    this.#checkIdle();
    if (this.#buffered.length === 0) this.#buffered = this.#handle.readSync().reverse();
    return this.#buffered.pop() ?? null;
  }

  close(callback) {
    if (callback === undefined) return promised((done) => this.close(done));
    validateFunction(callback, 'callback');
    if (this.#closed) return nextTick(callback, closedError());
    if (this.#waiting) return void this.#waiting.push(() => this.close(callback));
    this.#closed = true;
    this.#handle.close(callback);
  }

  closeSync() {
    this.#checkIdle();
    this.#closed = true;
    this.#handle.closeSync();
  }

  #checkIdle() {
    if (this.#closed) throw closedError();
    if (!this.#waiting) return;
    const message = 'Cannot do synchronous work on directory handle with concurrent asynchronous operations';
    throw nodeError(Error, 'ERR_DIR_CONCURRENT_OPERATION', message);
  }

  async *entries() {
    try {
      for (let entry = await this.read(); entry !== null; entry = await this.read()) yield entry;
    } finally {
      await this.close();
    }
  }

  [Symbol.asyncIterator]() {
    return this.entries();
  }

  [Symbol.dispose]() {
    if (!this.#closed) this.closeSync();
  }

  async [Symbol.asyncDispose]() {
    if (!this.#closed) await this.close();
  }
}

module.exports = { Dir };
