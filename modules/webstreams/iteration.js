// Between a ReadableStream and an async iterator, both ways.
const { invalidState, nodeError } = require('internal/errors');
const { ReaderCore } = require('./readable_core.js');

class StreamIterator {
  #reader;
  #preventCancel;
  // Calls take turns: each waits for the one before it.
  #previous = Promise.resolve();

  constructor(stream, preventCancel) {
    this.#reader = new ReaderCore(stream);
    this.#preventCancel = preventCancel;
  }

  #inTurn(step) {
    return (this.#previous = this.#previous ? this.#previous.then(step, step) : step());
  }

  next() {
    const reader = this.#reader;
    const read = (resolve, reject) => {
      if (!reader.stream) return resolve({ value: undefined, done: true });
      reader.read({
        chunk: (value) => {
          this.#previous = null;
          resolve({ value, done: false });
        },
        close() {
          reader.release();
          resolve({ value: undefined, done: true });
        },
        error(error) {
          reader.release();
          reject(error);
        },
      });
    };
    return this.#inTurn(() => new Promise(read));
  }

  return(value) {
    return this.#inTurn(async () => {
      const cancelling = this.#preventCancel ? undefined : this.#reader.stream?.cancel(value);
      this.#reader.release();
      await cancelling;
      return { value, done: true };
    });
  }
}
const asyncGeneratorPrototype = Object.getPrototypeOf(async function* () {}).prototype;
Object.setPrototypeOf(StreamIterator.prototype, Object.getPrototypeOf(asyncGeneratorPrototype));

const iterate = (stream, preventCancel) => new StreamIterator(stream, preventCancel);

function requireObject(value, what) {
  if (Object(value) !== value) throw invalidState(`The ${what} must be an object`);
  return value;
}

function streamFrom(iterable) {
  const open = iterable?.[Symbol.asyncIterator] ?? iterable?.[Symbol.iterator];
  if (typeof open !== 'function') throw nodeError(TypeError, 'ERR_ARG_NOT_ITERABLE', `${iterable} must be iterable`);
  const iterator = requireObject(open.call(iterable), 'iterator');
  const hooks = {
    async pull() {
      const step = requireObject(await iterator.next(), 'result of iterator.next()');
      if (step.done) source.close();
      else source.enqueue(await step.value);
    },
    async cancel(reason) {
      if (iterator.return != null) requireObject(await iterator.return(reason), 'result of iterator.return()');
    },
  };
  const { stream, source } = require('./readable.js').createReadable(hooks, { highWaterMark: 0 });
  return stream;
}

module.exports = { iterate, streamFrom };
