// Web IDL's iterables of name and value pairs: URLSearchParams, Headers and FormData.
const { exposeInterface } = require('./web_interface.js');

/** Is exposeInterface for a class whose entries() is also its default iterator. */
function exposeIterable(Class, shown) {
  exposeInterface(Class, shown);
  const value = Class.prototype.entries;
  Object.defineProperty(Class.prototype, Symbol.iterator, { value, configurable: true, writable: true });
}

/** Makes Class the iterator of the interface called name. */
function exposeIterator(Class, name) {
  Object.setPrototypeOf(Class.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
  exposeInterface(Class);
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: `${name} Iterator` });
  delete Class.prototype.constructor;
}

module.exports = { exposeIterable, exposeIterator };
