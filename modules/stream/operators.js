// Readable's array-like methods. Each takes the stream as its first argument.
const { abortError, nodeError, outOfRange } = require('internal/errors');
const { validateAbortSignal, validateFunction, validateInteger, validateObject } = require('internal/validators');
const { AbortController, AbortSignal, onAbort } = require('../events/shared.js');
const { Queue } = require('../internal/queue.js');
const { addAbortSignal } = require('./finished.js');
const { Readable } = require('./readable.js');
const { Wakeup } = require('./wakeup.js');

const SKIP = Symbol('skip');
function ignore() {}

function signalOf(options) {
  if (options != null) validateObject(options, 'options');
  return validateAbortSignal(options?.signal ?? undefined, 'options.signal');
}

function throwIfAborted(signal) {
  if (signal?.aborted) throw abortError(signal.reason);
}

// Yields fn's results in order, while up to `concurrency` calls run ahead of the consumer.
async function* runAhead(stream, fn, outerSignal, concurrency, capacity) {
  const signal = AbortSignal.any(outerSignal ? [outerSignal] : []);
  const results = new Queue();
  const [producer, consumer] = [new Wakeup(), new Wakeup()];
  let running = 0;
  let exhausted = false;
  let stopped = false;
  const isFull = () => running >= concurrency || results.length >= capacity;

  function onSettled() {
    running--;
    if (!isFull()) producer.wake();
  }
  function track(result) {
    running++;
    results.push(result);
    result.then(onSettled, () => {
      stopped = true;
      producer.wake();
    });
    consumer.wake();
  }
  async function produce() {
    try {
      for await (const chunk of stream) {
        if (stopped) break;
        throwIfAborted(signal);
        track(Promise.resolve(fn(chunk, { signal })));
        while (!stopped && isFull()) await producer.sleep();
      }
    } catch (error) {
      track(Promise.reject(error));
    }
    exhausted = true;
    consumer.wake();
  }

  produce();
  try {
    while (results.length > 0 || !exhausted) {
      if (results.length === 0) {
        await consumer.sleep();
        continue;
      }
      const result = await results.peek();
      throwIfAborted(signal);
      if (result !== SKIP) yield result;
      results.shift();
      if (!isFull()) producer.wake();
    }
    await undefined; // the end takes a microtask, as each result does
    throwIfAborted(signal);
  } finally {
    stopped = true;
    producer.wake();
  }
}

function mapped(stream, fn, options) {
  validateFunction(fn, 'fn');
  const signal = signalOf(options);
  const concurrency = validateInteger(Math.floor(options?.concurrency ?? 1), 'options.concurrency', 1);
  const spare = validateInteger(Math.floor(options?.highWaterMark ?? concurrency - 1), 'options.highWaterMark', 0);
  return runAhead(stream, fn, signal, concurrency, concurrency + spare);
}

function matching(stream, fn, options) {
  validateFunction(fn, 'fn');
  return mapped(stream, async (chunk, context) => ((await fn(chunk, context)) ? chunk : SKIP), options);
}

async function firstMatch(stream, fn, options, answer, otherwise) {
  for await (const chunk of matching(stream, fn, options)) return answer(chunk);
  return otherwise;
}

const some = (stream, fn, options) => firstMatch(stream, fn, options, () => true, false);

function countOf(value) {
  const count = Number(value) || 0;
  if (count < 0) throw outOfRange('number', '>= 0', count);
  return count;
}

async function* flatten(results) {
  for await (const result of results) yield* result;
}

async function* slice(stream, from, to, signal) {
  throwIfAborted(signal);
  let index = 0;
  for await (const chunk of stream) {
    throwIfAborted(signal);
    if (index >= from && index < to) yield chunk;
    if (++index >= to) return;
  }
}

async function reduce(stream, reducer, ...rest) {
  let [total] = rest;
  let hasTotal = rest.length > 0;
  validateFunction(reducer, 'reducer');
  const signal = signalOf(rest[1]);
  if (signal?.aborted) {
    stream.once('error', ignore);
    await require('stream/promises').finished(stream.destroy(abortError(signal.reason)));
    throwIfAborted(signal);
  }
  const controller = new AbortController();
  const ignoreSignal = signal && onAbort(signal, () => controller.abort());
  try {
    for await (const chunk of stream) {
      throwIfAborted(signal);
      total = hasTotal ? await reducer(total, chunk, { signal: controller.signal }) : chunk;
      hasTotal = true;
    }
  } finally {
    ignoreSignal?.();
    controller.abort();
  }
  if (!hasTotal) throw nodeError(TypeError, 'ERR_MISSING_ARGS', 'Reduce of an empty stream requires an initial value');
  return total;
}

module.exports = {
  map: (stream, fn, options) => Readable.from(mapped(stream, fn, options)),
  filter: (stream, fn, options) => Readable.from(matching(stream, fn, options)),
  flatMap: (stream, fn, options) => Readable.from(flatten(mapped(stream, fn, options))),
  drop: (stream, count, options) => Readable.from(slice(stream, countOf(count), Infinity, signalOf(options))),
  take: (stream, count, options) => Readable.from(slice(stream, 0, countOf(count), signalOf(options))),
  find: (stream, fn, options) => firstMatch(stream, fn, options, (chunk) => chunk),
  some,
  async every(stream, fn, options) {
    validateFunction(fn, 'fn');
    return !(await some(stream, async (chunk, context) => !(await fn(chunk, context)), options));
  },
  reduce,

  async forEach(stream, fn, options) {
    validateFunction(fn, 'fn');
    async function visit(chunk, context) {
      await fn(chunk, context);
      return SKIP;
    }
    await mapped(stream, visit, options).next();
  },

  async toArray(stream, options) {
    const signal = signalOf(options);
    const chunks = [];
    for await (const chunk of stream) {
      throwIfAborted(signal);
      chunks.push(chunk);
    }
    return chunks;
  },

  compose(stream, next, options) {
    const signal = signalOf(options);
    const composed = require('./compose.js').compose(stream, next);
    return signal ? addAbortSignal(signal, composed) : composed;
  },
};
