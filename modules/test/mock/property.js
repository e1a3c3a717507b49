// mock.property(): a value whose reads and writes are recorded.
const { invalidArgValue } = require('internal/errors');
const { validateInteger } = require('internal/validators');

class MockPropertyContext {
  #accesses = [];
  #once = new Map();
  #value;
  #name;
  #isWritable;
  #restore;

  constructor(object, name, values) {
    const original = object[name];
    const descriptor = Object.getOwnPropertyDescriptor(object, name);
    if (!descriptor) throw invalidArgValue('propertyName', name, 'is not a property of the object');
    this.#name = name;
    this.#value = values.length > 0 ? values[0] : original;
    this.#isWritable = descriptor.writable ?? descriptor.set !== undefined;
    this.#restore = () => Object.defineProperty(object, name, descriptor);
    Object.defineProperty(object, name, {
      get: () => this.#record('get', this.#value),
      set: (value) => {
        this.mockImplementation(value);
      },
    });
  }

  get accesses() {
    return [...this.#accesses];
  }

  accessCount() {
    return this.#accesses.length;
  }

  mockImplementation(value) {
    if (!this.#isWritable) throw invalidArgValue('propertyName', this.#name, 'cannot be set');
    this.#value = this.#record('set', value);
  }

  mockImplementationOnce(value, onAccess = this.accessCount()) {
    this.#once.set(validateInteger(onAccess, 'onAccess', this.accessCount()), value);
  }

  resetAccesses() {
    this.#accesses = [];
  }

  restore() {
    this.#restore();
  }

  #record(type, usual) {
    const turn = this.accessCount();
    const value = this.#once.has(turn) ? this.#once.get(turn) : usual;
    this.#once.delete(turn);
    this.#accesses.push({ type, value, stack: new Error() });
    return value;
  }
}

function mockProperty(object, name, ...values) {
  const mock = new MockPropertyContext(object, name, values);
  return new Proxy(object, {
    get: (target, key, receiver) => (key === 'mock' ? mock : Reflect.get(target, key, receiver)),
  });
}

module.exports = { mockProperty };
