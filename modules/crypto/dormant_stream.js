// Hashes and ciphers are streams, but are seldom used as such. Their prototype chain passes through a proxy, which
// loads the stream module at the first lookup that reaches it, and makes an object a stream when its state is missed.

/** Where an object keeps the options for the stream that it may become. */
const kStreamOptions = Symbol('streamOptions');
const STATES = ['_readableState', '_writableState'];

const beyond = Object.create(null);

function transformPrototype() {
  if (Object.getPrototypeOf(beyond) === null) Object.setPrototypeOf(beyond, require('stream').Transform.prototype);
  return Object.getPrototypeOf(beyond);
}

function wake(object) {
  // From here on, the constructor's own look at them must not reach the proxy.
  for (const name of STATES) object[name] = undefined;
  transformPrototype().constructor.call(object, { ...object[kStreamOptions], decodeStrings: false });
  return object;
}

const gateway = new Proxy(beyond, {
  get(_, key, object) {
    if (STATES.includes(key) && Object.hasOwn(object, kStreamOptions)) return wake(object)[key];
    return Reflect.get(transformPrototype(), key, object);
  },
  has: (_, key) => STATES.includes(key) || key in transformPrototype(),
  getPrototypeOf: transformPrototype,
});

/** Gives Class the methods, and makes its objects dormant streams. Each must set its kStreamOptions. */
function defineStreamClass(Class, ...methods) {
  Object.assign(Class.prototype, ...methods);
  Object.setPrototypeOf(Class.prototype, gateway);
}

module.exports = { defineStreamClass, kStreamOptions };
