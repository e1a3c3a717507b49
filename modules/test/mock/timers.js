// mock.timers: puts fakes in place of the timer functions and Date.
const { abortError, invalidArgType, invalidArgValue, invalidState } = require('internal/errors');
const { validateAbortSignal, validateArray, validateNumber } = require('internal/validators');
const timers = require('timers');
const promises = require('timers/promises');
const { onAbort } = require('../../events/shared.js');
const { Clock } = require('./clock.js');

const RealDate = Date;

// start(callback) returns a timer.
function waitFor(start, value, { signal } = {}) {
  return new Promise((resolve, reject) => {
    validateAbortSignal(signal, 'options.signal');
    if (signal?.aborted) throw abortError(signal.reason);
    const timer = start(() => {
      stopListening?.();
      resolve(value);
    });
    const stopListening =
      signal &&
      onAbort(signal, () => {
        timer.close();
        reject(abortError(signal.reason));
      });
  });
}

// Its timer starts at once, so that a tick before the first next() counts.
function intervalsOf(clock, delay, value, { signal } = {}) {
  const emitter = new (require('events'))();
  const ticks = require('events').on(emitter, 'tick', { signal });
  const timer = clock.setTimeout(() => emitter.emit('tick'), delay, true);
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    async next() {
      return (await ticks.next()).done ? { done: true, value: undefined } : { done: false, value };
    },
    return() {
      timer.close();
      return ticks.return();
    },
  };
}

function fakeDate(clock) {
  const now = () => clock.now;
  const overrides = { __proto__: null, now, isMock: true, toString: () => RealDate.toString() };
  // A copy takes the statics, so that a test that mocks one leaves the real Date alone.
  function Date(...args) {
    if (!new.target) return new RealDate(now()).toString();
    return Reflect.construct(RealDate, args.length > 0 ? args : [now()], new.target);
  }
  Object.defineProperties(Date, Object.getOwnPropertyDescriptors(RealDate));
  return Object.assign(Date, overrides);
}

// Both the global and the export of node:timers.
const everywhere = (name, fake) => [globalThis, timers].map((holder) => [holder, name, fake]);

// start(callback, delay) makes a fake timer, and inPromises is its form in timers/promises.
function timerFakes(clock, kind, start, inPromises) {
  const realClear = timers[`clear${kind}`];
  const set = (callback, ...args) => {
    const delay = kind === 'Immediate' ? undefined : args.shift();
    return start(() => callback(...args), delay);
  };
  set[Symbol.for('nodejs.util.promisify.custom')] = inPromises;
  // A timer from before enable() is a real one.
  const clear = (timer) =>
    void (clock.cancel(timer) || (typeof timer === 'object' && timer?.runAt === undefined && realClear(timer)));
  return [...everywhere(`set${kind}`, set), ...everywhere(`clear${kind}`, clear), [promises, `set${kind}`, inPromises]];
}

const sleep = (clock, delay, value, options) => waitFor((done) => clock.setTimeout(done, delay), value, options);

// Each returns a list of [holder, name, fake].
const FAKES = {
  setTimeout: (clock) =>
    timerFakes(clock, 'Timeout', (fn, delay) => clock.setTimeout(fn, delay), sleep.bind(null, clock)),
  setInterval: (clock) =>
    timerFakes(clock, 'Interval', (fn, delay) => clock.setTimeout(fn, delay, true), intervalsOf.bind(null, clock)),
  setImmediate(clock) {
    const start = (fn) => clock.setImmediate(fn);
    return timerFakes(clock, 'Immediate', start, waitFor.bind(null, start));
  },
  Date: (clock) => [[globalThis, 'Date', fakeDate(clock)]],
  'scheduler.wait': (clock) => [
    [promises.scheduler, 'wait', (delay, options) => sleep(clock, delay, undefined, options)],
  ],
};

function validateTime(time) {
  if (validateNumber(time, 'time') < 0) throw invalidArgValue('time', 'positive integer', `${time}`);
  return time;
}

// Returns a function that undoes it.
function replace([holder, name, fake]) {
  void holder[name]; // settles a lazy global
  const original = Object.getOwnPropertyDescriptor(holder, name);
  Object.defineProperty(holder, name, {
    value: fake,
    writable: true,
    configurable: true,
    enumerable: original?.enumerable,
  });
  return () => (original ? Object.defineProperty(holder, name, original) : delete holder[name]);
}

class MockTimers {
  #clock;
  #undo = [];

  enable(options) {
    if (this.#clock) throw invalidState('MockTimers is already enabled!', Error);
    const { apis = Object.keys(FAKES), now = 0 } = options ?? {};
    if (Number.isNaN(now)) throw invalidArgValue('now', now, `epoch must be a positive integer received ${now}`);
    for (const [at, api] of validateArray(apis, 'options.apis').entries()) {
      if (typeof api !== 'string') throw invalidArgType(`options.apis[${at}]`, 'string', api);
      if (!Object.hasOwn(FAKES, api)) throw invalidArgValue('options.apis', api, `option ${api} is not supported`);
    }
    this.#clock = new Clock(validateTime(now instanceof RealDate ? now.getTime() : now));
    this.#undo = [...new Set(apis)].flatMap((api) => FAKES[api](this.#clock)).map(replace);
  }

  tick(time = 1) {
    this.#enabledClock().advance(validateTime(time));
  }

  runAll() {
    this.#enabledClock().advanceToLast();
  }

  setTime(time = 0) {
    this.#enabledClock().now = validateTime(time);
  }

  reset() {
    for (const undo of this.#undo.splice(0)) undo();
    this.#clock?.cancelAll();
    this.#clock = undefined;
  }

  [Symbol.dispose]() {
    this.reset();
  }

  #enabledClock() {
    if (!this.#clock) throw invalidState('You should enable MockTimers first by calling the .enable function', Error);
    return this.#clock;
  }
}

module.exports = { MockTimers };
