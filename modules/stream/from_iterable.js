// Streams that read from an iterable.
const { Buffer } = require('buffer');
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { combineErrors, nullValue } = require('../internal/errors/streams.js');
const { isThenable } = require('./kinds.js');

// Moves an iterator's values into a stream while there is room. It stays synchronous for as long as they are.
class Feeder {
  // A value is on its way, or there will be no more.
  #isBusy = false;

  constructor(stream, iterator, isAsync) {
    this.stream = stream;
    this.iterator = iterator;
    this.isAsync = isAsync;
  }

  read() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#fill(() => true);
  }

  // start, and each method below, returns whether the next value is wanted at once.
  #fill(start) {
    try {
      for (let isWanted = start(); isWanted;) {
        const step = this.iterator.next();
        isWanted = this.isAsync ? this.#later(step, this.#takeStep) : this.#takeStep(step);
      }
    } catch (error) {
      this.stream.destroy(error);
    }
  }

  #later(promised, take) {
    Promise.resolve(promised).then(
      (result) => this.#fill(() => take.call(this, result)),
      (error) => void this.stream.destroy(error),
    );
    return false;
  }

  #takeStep(step) {
    if (step.done) {
      this.stream.push(null);
      return false;
    }
    const { value } = step;
    return !this.isAsync && isThenable(value) ? this.#later(value, this.#takeValue) : this.#takeValue(value);
  }

  #takeValue(value) {
    if (value === null) throw nullValue();
    return (this.#isBusy = this.stream.push(value));
  }

  // A generator gets the error first, and is returned from if it carries on.
  async close(error) {
    const { iterator } = this;
    for (const [method, ...args] of error == null ? [['return']] : [['throw', error], ['return']]) {
      if (typeof iterator[method] !== 'function') continue;
      const step = await iterator[method](...args);
      await step.value;
      if (step.done) break;
    }
  }
}

// Readable.from(), for any class of readable stream.
function fromIterable(Class, iterable, options) {
  if (typeof iterable === 'string' || iterable instanceof Buffer) {
    const whole = new Class({ objectMode: true, ...options });
    whole._read = () => [iterable, null].forEach((chunk) => whole.push(chunk));
    return whole;
  }
  const protocol = [Symbol.asyncIterator, Symbol.iterator].find((symbol) => iterable?.[symbol]);
  if (!protocol) throw invalidArgType('iterable', ['Iterable'], iterable);
  const iterator = iterable[protocol]();
  const stream = new Class({ objectMode: true, highWaterMark: 1, ...options });
  const feeder = new Feeder(stream, iterator, protocol === Symbol.asyncIterator);
  stream._read = () => feeder.read();
  stream._destroy = (error, callback) => {
    const report = (failure) => nextTick(callback, failure ? combineErrors(failure, error) : error);
    feeder.close(error).then(report, report);
  };
  return stream;
}

module.exports = { fromIterable };
