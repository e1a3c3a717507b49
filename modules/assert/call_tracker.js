// assert.CallTracker.
const { invalidArgValue, nodeError } = require('internal/errors');
const { deprecate } = require('internal/runtime');
const { validateUint32 } = require('internal/validators');
const { AssertionError } = require('./error.js');

class CallTracker {
  // From each wrapper to { name, exact, stack, calls }.
  #records = new Map();

  constructor() {
    deprecate('assert.CallTracker is deprecated.', 'DEP0173');
  }

  calls(fn = () => {}, exact = 1) {
    if (require('process')._exiting) {
      throw nodeError(Error, 'ERR_UNAVAILABLE_DURING_EXIT', 'Cannot call function in process exit handler');
    }
    if (typeof fn === 'number') return this.calls(undefined, fn);
    validateUint32(exact, 'expected', 1);
    const record = { name: fn.name || 'calls', exact, stack: new Error(), calls: [] };
    const wrapper = new Proxy(fn, {
      __proto__: null,
      apply(target, thisArg, args) {
        record.calls.push(Object.freeze({ thisArg, arguments: Object.freeze([...args]) }));
        return Reflect.apply(target, thisArg, args);
      },
    });
    this.#records.set(wrapper, record);
    return wrapper;
  }

  getCalls(tracked) {
    return Object.freeze([...this.#recordOf(tracked).calls]);
  }

  reset(tracked) {
    for (const record of tracked === undefined ? this.#records.values() : [this.#recordOf(tracked)]) record.calls = [];
  }

  report() {
    return [...this.#records.values()]
      .filter(({ calls, exact }) => calls.length !== exact)
      .map(({ name, calls, exact, stack }) => ({
        message: `Expected the ${name} function to be executed ${exact} time(s) but was executed ${calls.length} time(s).`,
        actual: calls.length,
        expected: exact,
        operator: name,
        stack,
      }));
  }

  verify() {
    const details = this.report();
    if (details.length === 0) return;
    const message =
      details.length === 1 ? details[0].message : 'Functions were not called the expected number of times';
    throw new AssertionError({ message, details });
  }

  #recordOf(tracked) {
    if (!this.#records.has(tracked)) throw invalidArgValue('tracked', tracked, 'is not a tracked function');
    return this.#records.get(tracked);
  }
}

module.exports = { CallTracker };
