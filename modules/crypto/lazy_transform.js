// Hashes and ciphers are streams, but are seldom used as such. So the stream
// module loads, and an object becomes a stream, only when something asks.

const kOptions = Symbol('options');

function LazyTransform(options) {
  this[kOptions] = options;
}

function link() {
  const { prototype } = require('stream').Transform;
  Object.setPrototypeOf(LazyTransform.prototype, prototype);
  return prototype;
}

const standIn = new Proxy(
  {},
  {
    get: (_, key, receiver) => Reflect.get(link(), key, receiver),
    has: (_, key) => key in link(),
    getPrototypeOf: link,
  },
);

const stateNames = ['_readableState', '_writableState'];

function defineOwn(object, name, value) {
  Object.defineProperty(object, name, { value, writable: true, enumerable: true, configurable: true });
}

for (const name of stateNames) {
  Object.defineProperty(LazyTransform.prototype, name, {
    configurable: true,
    get() {
      link();
      for (const state of stateNames) defineOwn(this, state, undefined);
      require('stream').Transform.call(this, this[kOptions]);
      this._writableState.decodeStrings = false;
      return this[name];
    },
    set(value) {
      defineOwn(this, name, value);
    },
  });
}
Object.setPrototypeOf(LazyTransform.prototype, standIn);

// Makes Class a lazy stream with the given methods.
function defineStreamClass(Class, ...methods) {
  Object.assign(Class.prototype, ...methods);
  Object.setPrototypeOf(Class.prototype, LazyTransform.prototype);
}

module.exports = { LazyTransform, defineStreamClass };
