/** Gives a class the shape of a Web IDL interface: enumerable members and a string tag. */
function exposeInterface(Class, name = Class.name) {
  for (const key of Object.getOwnPropertyNames(Class.prototype)) {
    if (key !== 'constructor') Object.defineProperty(Class.prototype, key, { enumerable: true });
  }
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: name, configurable: true });
  if (Class.prototype.entries) {
    const value = Class.prototype.entries;
    Object.defineProperty(Class.prototype, Symbol.iterator, { value, configurable: true, writable: true });
  }
}

/** Makes a class an iterator of a Web IDL interface. */
function exposeIterator(Class, name) {
  Object.setPrototypeOf(Class.prototype, Object.getPrototypeOf(Object.getPrototypeOf([].values())));
  exposeInterface(Class, name);
  delete Class.prototype.constructor;
}

module.exports = { exposeInterface, exposeIterator, kInspect: Symbol.for('nodejs.util.inspect.custom') };
