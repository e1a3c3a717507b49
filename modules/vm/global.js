// The global object of a context.
const { defineLazy } = require('internal/runtime');
const { watchForLeaks } = require('./leaks.js');

// The main program's own, since goja has only one of each prototype.
const SHARED = `AggregateError Array ArrayBuffer AsyncDisposableStack BigInt BigInt64Array BigUint64Array Boolean
  DataView Date DisposableStack Error EvalError FinalizationRegistry Float16Array Float32Array Float64Array Infinity
  Int16Array Int32Array Int8Array Iterator Map NaN Number Object Promise Proxy RangeError ReferenceError RegExp Set
  SharedArrayBuffer String SuppressedError Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array
  Uint8ClampedArray WeakMap WeakRef WeakSet decodeURI decodeURIComponent encodeURI encodeURIComponent escape isFinite
  isNaN parseFloat parseInt undefined unescape`.split(/\s+/);

// No value inherits from these, so each context can have copies to change.
const NAMESPACES = ['Atomics', 'JSON', 'Math', 'Reflect'];
const COSTLY_NAMESPACES = ['Intl', 'WebAssembly'];

const CONSOLE_METHODS = `assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log
  table time timeEnd timeLog trace warn`.split(/\s+/);

const { defineProperty, getOwnPropertyDescriptor, getOwnPropertyDescriptors, hasOwn } = Object;

// Read once, so that a later mock in the main program does not reach new contexts.
const shared = { __proto__: null };
for (const name of SHARED) {
  if (name in globalThis) shared[name] = hidden(globalThis[name], typeof globalThis[name] === 'function');
}
const namespaces = NAMESPACES.map((name) => [name, getOwnPropertyDescriptors(globalThis[name])]);
const warnOfLeak = watchForLeaks(Object.values(shared).flatMap(({ value }) => (value?.prototype ? [value] : [])));

function hidden(value, canChange = true) {
  return { value, writable: canChange, enumerable: false, configurable: canChange };
}

const newContexts = { haveGC: typeof globalThis.gc === 'function' };

const copyOf = (members) => Object.create(Object.prototype, members);

/** Makes a global object that holds the language's built-ins, and `extras` in the same way. */
function createGlobal(extras) {
  warnOfLeak();
  const global = copyOf(shared);
  for (const [name, members] of namespaces) defineProperty(global, name, hidden(copyOf(members)));
  for (const name of COSTLY_NAMESPACES) {
    defineLazy(global, name, () => copyOf(getOwnPropertyDescriptors(globalThis[name])), false);
  }
  // As in Node, a context's console prints nothing unless the user passes one in.
  const console = Object.fromEntries(CONSOLE_METHODS.map((name) => [name, () => {}]));
  for (const [name, value] of Object.entries({ console, ...extras })) defineProperty(global, name, hidden(value));
  if (newContexts.haveGC) defineProperty(global, 'gc', hidden(binding.gc));
  return global;
}

/** Makes the global object of a contextified sandbox: the sandbox's properties, over those of `beneath`. */
function overlay(sandbox, beneath) {
  // A proxy may add nothing to a target that is closed to new properties.
  const shows = (key) => hasOwn(beneath, key) && !hasOwn(sandbox, key) && Object.isExtensible(sandbox);
  const isFixed = (key) => getOwnPropertyDescriptor(beneath, key)?.writable === false && !(key in sandbox);
  const global = new Proxy(sandbox, {
    has: (_, key) => key in sandbox || key in beneath,
    get(_, key) {
      if (!(key in sandbox)) return beneath[key];
      const value = sandbox[key];
      return value === sandbox && !isFrozenIn(sandbox, key) ? global : value;
    },
    set: (_, key, value, receiver) =>
      !isFixed(key) && Reflect.set(sandbox, key, value, receiver === global ? sandbox : receiver),
    deleteProperty: (_, key) => Reflect.deleteProperty(beneath, key) && Reflect.deleteProperty(sandbox, key),
    ownKeys: () => [...Reflect.ownKeys(beneath).filter(shows), ...Reflect.ownKeys(sandbox)],
    getOwnPropertyDescriptor: (_, key) =>
      shows(key)
        ? { ...getOwnPropertyDescriptor(beneath, key), configurable: true }
        : getOwnPropertyDescriptor(sandbox, key),
  });
  return global;
}

// A proxy must report such a property as it is.
function isFrozenIn(object, key) {
  const { writable, configurable } = getOwnPropertyDescriptor(object, key) ?? {};
  return writable === false && !configurable;
}

module.exports = { createGlobal, newContexts, overlay };
