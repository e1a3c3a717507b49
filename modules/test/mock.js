// Mocks of functions and methods.
const { invalidArgValue, notSupported } = require('internal/errors');
const { validateFunction, validateInteger } = require('internal/validators');

// The `mock` property of a mock function.
class MockFunctionContext {
  #calls = [];
  #implementation;
  #once = new Map();
  #timesLeft;
  #restore;

  static wrap(original, implementation, { times = Infinity }, undo) {
    if (times !== Infinity) validateInteger(times, 'options.times', 1);
    const mock = new MockFunctionContext();
    mock.mockImplementation(implementation);
    mock.#timesLeft = times;
    mock.#restore = () => {
      mock.#implementation = original;
      undo?.();
    };
    return new Proxy(original, {
      __proto__: null,
      get: (target, key, receiver) => (key === 'mock' ? mock : Reflect.get(target, key, receiver)),
      apply: (_, thisArg, args) => mock.#record(args, thisArg, undefined, (fn) => Reflect.apply(fn, thisArg, args)),
      construct: (target, args, newTarget) =>
        mock.#record(args, undefined, target, (fn) => Reflect.construct(fn, args, newTarget)),
    });
  }

  get calls() {
    return [...this.#calls];
  }

  callCount() {
    return this.#calls.length;
  }

  mockImplementation(implementation) {
    this.#implementation = validateFunction(implementation, 'implementation');
  }

  mockImplementationOnce(implementation, onCall = this.callCount()) {
    validateFunction(implementation, 'implementation');
    this.#once.set(validateInteger(onCall, 'onCall', this.callCount()), implementation);
  }

  resetCalls() {
    this.#calls = [];
  }

  restore() {
    this.#restore();
  }

  #record(args, thisArg, target, run) {
    const implementation = this.#once.get(this.callCount()) ?? this.#implementation;
    this.#once.delete(this.callCount());
    if (--this.#timesLeft === 0) this.restore();
    const call = {
      arguments: [...args],
      error: undefined,
      result: undefined,
      stack: new Error(),
      target,
      this: thisArg,
    };
    try {
      call.result = run(implementation);
      if (target) call.this = call.result;
      return call.result;
    } catch (error) {
      call.error = error;
      throw error;
    } finally {
      this.#calls.push(call);
    }
  }
}

function findDescriptor(object, name) {
  return (
    object && (Object.getOwnPropertyDescriptor(object, name) ?? findDescriptor(Object.getPrototypeOf(object), name))
  );
}

// Splits ([...functions][, options]).
function optionsLast(args) {
  return typeof args.at(-1) === 'object' ? [args.at(-1) ?? {}, ...args.slice(0, -1)] : [{}, ...args];
}

class MockTracker {
  #mocks = [];

  fn(...args) {
    const [options, original = function () {}, implementation = original] = optionsLast(args);
    return this.#track(MockFunctionContext.wrap(validateFunction(original, 'original'), implementation, options));
  }

  method(object, name, ...args) {
    const [{ getter, setter }] = optionsLast(args);
    return this.#replace(object, name, getter ? 'get' : setter ? 'set' : 'value', args);
  }

  getter(object, name, ...args) {
    return this.#replace(object, name, 'get', args);
  }

  setter(object, name, ...args) {
    return this.#replace(object, name, 'set', args);
  }

  get timers() {
    throw notSupported('mock.timers of node:test');
  }

  restoreAll() {
    for (const mock of this.#mocks.toReversed()) mock.restore();
  }

  reset() {
    this.restoreAll();
    this.#mocks = [];
  }

  #replace(object, name, part, args) {
    if (part === 'value') void object[name]; // settles a built-in's lazy property
    const descriptor = findDescriptor(object, name);
    const original = descriptor?.[part];
    if (typeof original !== 'function') throw invalidArgValue('methodName', original, 'must be a method');
    const [options, implementation = original] = optionsLast(args);
    const undo = () => Object.defineProperty(object, name, descriptor);
    const mocked = this.#track(MockFunctionContext.wrap(original, implementation, options, undo));
    Object.defineProperty(object, name, { ...descriptor, [part]: mocked });
    return mocked;
  }

  #track(mocked) {
    this.#mocks.push(mocked.mock);
    return mocked;
  }
}

module.exports = { MockTracker };
