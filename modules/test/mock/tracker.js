// `mock` and `t.mock`: makes mocks, and undoes them.
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { flagValues } = require('internal/runtime');
const { validateBoolean, validateFunction, validateObject } = require('internal/validators');
const { MockFunctionContext } = require('./function.js');

function findDescriptor(object, name) {
  return (
    object && (Object.getOwnPropertyDescriptor(object, name) ?? findDescriptor(Object.getPrototypeOf(object), name))
  );
}

// Splits ([...functions][, options]).
function optionsLast(args, maxFunctions) {
  const at = args.findIndex((arg) => typeof arg === 'object' && arg !== null);
  const count = at < 0 ? maxFunctions : Math.min(at, maxFunctions);
  return [validateObject(args[count] === undefined ? {} : args[count], 'options'), ...args.slice(0, count)];
}

function validateTarget(object, name, label) {
  if (typeof object !== 'function') validateObject(Array.isArray(object) ? {} : object, 'object');
  if (typeof name !== 'string' && typeof name !== 'symbol') throw invalidArgType(label, ['string', 'symbol'], name);
}

class MockTracker {
  #mocks = [];
  #timers;

  get timers() {
    return (this.#timers ??= new (require('./timers.js').MockTimers)());
  }

  fn(...args) {
    const [options, original = function () {}, implementation = original] = optionsLast(args, 2);
    return this.#track(MockFunctionContext.wrap(validateFunction(original, 'original'), implementation, options));
  }

  method(object, name, ...args) {
    const [options, implementation] = optionsLast(args, 1);
    const { getter = false, setter = false } = options;
    validateTarget(object, name, 'methodName');
    validateBoolean(getter, 'options.getter');
    validateBoolean(setter, 'options.setter');
    if (getter && setter) throw invalidArgValue('options.setter', setter, "cannot be used with 'options.getter'");
    const part = getter ? 'get' : setter ? 'set' : 'value';
    if (part === 'value') void object[name]; // settles a built-in's lazy property
    const descriptor = findDescriptor(object, name);
    const original = descriptor?.[part];
    if (typeof original !== 'function') throw invalidArgValue('methodName', original, 'must be a method');
    const undo = () => Object.defineProperty(object, name, descriptor);
    const mocked = this.#track(MockFunctionContext.wrap(original, implementation ?? original, options, undo));
    Object.defineProperty(object, name, { ...descriptor, [part]: mocked });
    return mocked;
  }

  getter(object, name, ...args) {
    return this.#accessor('getter', object, name, args);
  }

  setter(object, name, ...args) {
    return this.#accessor('setter', object, name, args);
  }

  property(object, name, ...value) {
    validateTarget(object, name, 'propertyName');
    return this.#track(require('./property.js').mockProperty(object, name, ...value));
  }

  module(specifier, options) {
    const mock = require('./module.js').mockModule(specifier, options, binding.callerLocation().file);
    this.#mocks.push(mock);
    return mock;
  }

  reset() {
    this.restoreAll();
    this.#timers?.reset();
    this.#mocks = [];
  }

  restoreAll() {
    for (const mock of this.#mocks.toReversed()) mock.restore();
  }

  #accessor(kind, object, name, args) {
    const [options, implementation] = optionsLast(args, 1);
    if (options[kind] === false) throw invalidArgValue(`options.${kind}`, false, 'cannot be false');
    return this.method(object, name, implementation, { [kind]: true, ...options });
  }

  #track(mocked) {
    this.#mocks.push(mocked.mock);
    return mocked;
  }
}

if (flagValues('experimental-test-module-mocks').length === 0) delete MockTracker.prototype.module;

module.exports = { MockTracker };
