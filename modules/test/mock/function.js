// Mock functions.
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

module.exports = { MockFunctionContext };
