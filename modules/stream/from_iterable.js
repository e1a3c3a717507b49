// Streams that read from an iterable.
const { Buffer } = require('buffer');
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { combineErrors, nullValue } = require('../internal/errors/streams.js');
const { isThenable } = require('./status.js');

// Readable.from(), for any class of readable stream.
function fromIterable(Class, iterable, options) {
  if (typeof iterable === 'string' || iterable instanceof Buffer) {
    function read() {
      this.push(iterable);
      this.push(null);
    }
    return new Class({ objectMode: true, ...options, read });
  }
  const isAsync = !!iterable?.[Symbol.asyncIterator];
  if (!isAsync && !iterable?.[Symbol.iterator]) throw invalidArgType('iterable', ['Iterable'], iterable);
  const iterator = iterable[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  const stream = new Class({ objectMode: true, highWaterMark: 1, ...options });
  let pumping = false;

  // Stays synchronous for as long as the iterator and its values are.
  async function pump() {
    pumping = true;
    try {
      for (;;) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return void stream.push(null);
        const value = !isAsync && isThenable(step.value) ? await step.value : step.value;
        if (value === null) throw nullValue();
        if (!stream.push(value)) break;
      }
      pumping = false;
    } catch (error) {
      stream.destroy(error);
    }
  }

  async function closeIterator(error) {
    if (error != null && typeof iterator.throw === 'function') {
      const { value, done } = await iterator.throw(error);
      await value;
      if (done) return;
    }
    if (typeof iterator.return === 'function') await (await iterator.return()).value;
  }

  stream._read = () => {
    if (!pumping) pump();
  };
  stream._destroy = (error, callback) => {
    closeIterator(error).then(
      () => nextTick(callback, error),
      (failure) => nextTick(callback, combineErrors(failure, error)),
    );
  };
  return stream;
}

module.exports = { fromIterable };
