// require('timers/promises').
const { abortError, illegalConstructor, invalidArgType, invalidThis } = require('internal/errors');
const { validateAbortSignal, validateBoolean, validateObject } = require('internal/validators');

// Taken now, so that a script that fakes the timer functions leaves these alone.
const timers = {};
for (const name of Object.keys(binding)) if (name !== 'promises') timers[name] = binding[name];

function checkArguments(delay, options) {
  if (delay !== undefined && typeof delay !== 'number') throw invalidArgType('delay', 'number', delay);
  validateObject(options, 'options');
  const { signal, ref = true } = options;
  validateAbortSignal(signal, 'options.signal');
  validateBoolean(ref, 'options.ref');
  if (signal?.aborted) throw abortError(signal.reason);
  return { signal, ref };
}

// Returns a function that stops listening.
const onAbort = (signal, listener) => require('../events/shared.js').onAbort(signal, listener);

// start(resolve) returns a timer, which clear stops when the signal aborts.
function waitFor(start, clear, delay, options) {
  let stopListening;
  const promise = new Promise((resolve, reject) => {
    const { signal, ref } = checkArguments(delay, options);
    const timer = start(resolve);
    if (!ref) timer.unref();
    if (!signal) return;
    stopListening = onAbort(signal, () => {
      if (timer._destroyed) return;
      clear(timer);
      reject(abortError(signal.reason));
    });
  });
  if (!stopListening) return promise;
  // Node's answer passes through two more promises on its way out.
  return promise.then().then().finally(stopListening);
}

function setTimeout(delay, value, options = {}) {
  return waitFor((resolve) => timers.setTimeout(resolve, delay, value), timers.clearTimeout, delay, options);
}

function setImmediate(value, options = {}) {
  return waitFor((resolve) => timers.setImmediate(resolve, value), timers.clearImmediate, undefined, options);
}

async function* setInterval(delay, value, options = {}) {
  const { signal, ref } = checkArguments(delay, options);
  let missed = 0;
  let wake;
  const interval = timers.setInterval(() => {
    missed++;
    wake?.();
    wake = undefined;
  }, delay);
  if (!ref) interval.unref();
  const abort = () => {
    timers.clearTimeout(interval);
    wake?.(Promise.reject(abortError(signal.reason)));
    wake = undefined;
  };
  const stopListening = signal && onAbort(signal, abort);
  try {
    while (!signal?.aborted) {
      if (missed === 0) await new Promise((resolve) => (wake = resolve));
      for (; missed > 0; missed--) yield value;
    }
    throw abortError(signal.reason);
  } finally {
    timers.clearTimeout(interval);
    stopListening?.();
  }
}

class Scheduler {
  constructor() {
    throw illegalConstructor();
  }

  yield() {
    if (this !== scheduler) throw invalidThis('Scheduler');
    return setImmediate();
  }

  wait(delay, options) {
    if (this !== scheduler) throw invalidThis('Scheduler');
    return setTimeout(delay, undefined, options);
  }
}

const scheduler = Object.create(Scheduler.prototype);

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
