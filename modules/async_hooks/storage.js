// AsyncLocalStorage.
const { getAsyncContext, setAsyncContext } = require('internal/runtime');
const { validateObject } = require('internal/validators');
const { AsyncResource } = require('./resource.js');

// The async context is a Map from storage to store. Callbacks already scheduled
// hold the old Map, so entering a store makes a new one.
class AsyncLocalStorage {
  #defaultValue;
  #name;

  constructor(options = {}) {
    validateObject(options, 'options');
    this.#defaultValue = options.defaultValue;
    this.#name = options.name === undefined ? '' : `${options.name}`;
  }

  static bind(fn) {
    return AsyncResource.bind(fn);
  }

  static snapshot() {
    return AsyncResource.bind((fn, ...args) => fn(...args));
  }

  get name() {
    return this.#name;
  }

  getStore() {
    const context = getAsyncContext();
    return context?.has(this) ? context.get(this) : this.#defaultValue;
  }

  enterWith(store) {
    setAsyncContext(new Map(getAsyncContext()).set(this, store));
  }

  run(store, fn, ...args) {
    const outer = this.getStore();
    if (Object.is(outer, store)) return Reflect.apply(fn, null, args);
    this.enterWith(store);
    try {
      return Reflect.apply(fn, null, args);
    } finally {
      this.enterWith(outer);
    }
  }

  exit(fn, ...args) {
    return this.run(undefined, fn, ...args);
  }

  disable() {
    getAsyncContext()?.delete(this);
  }
}

module.exports = { AsyncLocalStorage };
