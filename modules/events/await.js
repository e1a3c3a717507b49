// events.once() and events.on(): events as a promise, and as an async iterator.
const { abortError, invalidArgType } = require('internal/errors');
const { validateAbortSignal, validateInteger, validateObject } = require('internal/validators');
const { Subscriptions } = require('../internal/subscriptions.js');

// Listens to an EventEmitter or an EventTarget alike.
class Listeners extends Subscriptions {
  listen(emitter, type, listener, once = false) {
    if (typeof emitter?.on === 'function') return this[once ? 'once' : 'on'](emitter, type, listener);
    if (typeof emitter?.addEventListener !== 'function') throw invalidArgType('emitter', 'EventEmitter', emitter);
    emitter.addEventListener(type, listener, { once });
    this.onCancel(() => emitter.removeEventListener(type, listener));
  }

  // 'error' is special only to an EventEmitter, and not when it is the event waited for.
  watchFailure(emitter, type, signal, fail, once) {
    if (type !== 'error' && typeof emitter.on === 'function') this.listen(emitter, 'error', fail, once);
    if (signal) this.onCancel(require('./listeners.js').onAbort(signal, () => fail(abortError(signal.reason))));
  }
}

function liveSignalOf(options) {
  validateObject(options, 'options');
  const signal = validateAbortSignal(options.signal, 'options.signal');
  if (signal?.aborted) throw abortError(signal.reason);
  return signal;
}

async function once(emitter, type, options = {}) {
  const signal = liveSignalOf(options);
  return new Promise((resolve, reject) => {
    const subscriptions = new Listeners();
    function succeed(...args) {
      subscriptions.cancel();
      resolve(args);
    }
    function fail(error) {
      subscriptions.cancel();
      reject(error);
    }
    subscriptions.listen(emitter, type, succeed, true);
    subscriptions.watchFailure(emitter, type, signal, fail, true);
  });
}

// Yields select(args) for each event.
function iterateEvents(emitter, type, options, select) {
  const signal = liveSignalOf(options);
  const high = options.highWaterMark ?? options.highWatermark ?? Number.MAX_SAFE_INTEGER;
  const low = options.lowWaterMark ?? options.lowWatermark ?? 1;
  validateInteger(high, 'options.highWaterMark', 1);
  validateInteger(low, 'options.lowWaterMark', 1);

  const { Queue } = require('../internal/queue.js');
  const values = new Queue();
  const waiting = new Queue();
  const subscriptions = new Listeners();
  let paused = false;
  let closed = false;
  let failure = null;

  function receive(...args) {
    if (waiting.length > 0) return waiting.shift().resolve({ value: select(args), done: false });
    values.push(select(args));
    if (!paused && values.length > high) {
      paused = true;
      emitter.pause();
    }
  }
  function close() {
    closed = true;
    paused = false;
    subscriptions.cancel();
    for (const { resolve } of waiting.drain()) resolve({ value: undefined, done: true });
    return Promise.resolve({ value: undefined, done: true });
  }
  function fail(error) {
    if (waiting.length > 0) waiting.shift().reject(error);
    else failure = { error };
    close();
  }
  function next() {
    if (values.length > 0) {
      const value = values.shift();
      if (paused && values.length < low) {
        paused = false;
        emitter.resume();
      }
      return Promise.resolve({ value, done: false });
    }
    if (failure) {
      const { error } = failure;
      failure = null;
      return Promise.reject(error);
    }
    return closed ? close() : new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  subscriptions.listen(emitter, type, receive);
  subscriptions.watchFailure(emitter, type, signal, fail, false);
  for (const closingType of options.close ?? []) subscriptions.listen(emitter, closingType, close);
  return {
    next,
    return: close,
    throw(error) {
      if (!(error instanceof Error)) throw invalidArgType('EventEmitter.AsyncIterator', 'Error', error);
      fail(error);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
    [Symbol.for('nodejs.watermarkData')]: {
      low,
      high,
      get size() {
        return values.length;
      },
      get isPaused() {
        return paused;
      },
    },
  };
}

function on(emitter, type, options = {}) {
  return iterateEvents(emitter, type, options, (args) => args);
}

module.exports = { once, on, iterateEvents };
